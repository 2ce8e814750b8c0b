#include "engine/media/fonts.hpp"

#include <SDL_ttf.h>
#include <utf8.h>

#include <algorithm>
#include <cmath>

#include "engine/media/emoji.hpp"

namespace engine {
namespace {

/// Moves one edge of every stroke outwards by up to a pixel. The edge is the one that faces `towards`.
void spread_ink(const Image& letters, SDL_Point towards, double pixels) {
    constexpr int alpha_shift = 24;
    constexpr std::uint32_t full = 255;
    constexpr std::uint32_t white = 0xFFFFFF;
    const auto share = static_cast<std::uint32_t>(std::lround(pixels * full));
    const int width = letters.width() - std::abs(towards.x);
    const int height = letters.height() - std::abs(towards.y);
    // Against the direction, so that each pixel is read before it is changed.
    for (int row = 0; row < height; ++row) {
        const int y = towards.y > 0 ? height - row : row;
        std::uint32_t* const to = letters.row(y).data();
        const std::uint32_t* const from = letters.row(y - towards.y).data();
        for (int column = 0; column < width; ++column) {
            const int x = towards.x > 0 ? width - column : column;
            const std::uint32_t beside = from[x - towards.x] >> alpha_shift;
            if (beside == 0) continue;
            const std::uint32_t own = to[x] >> alpha_shift;
            const std::uint32_t ink = share == full ? std::max(own, beside) : own + (beside * share / full);
            to[x] = (std::min(ink, full) << alpha_shift) | white;
        }
    }
}

/// Whole pixels go to each side in turn, so the letters stay where they are.
void thicken(const Image& letters, SDL_Point towards, double pixels) {
    for (int done = 0; done < pixels; ++done) {
        spread_ink(letters, towards, std::min(pixels - done, 1.0));
        towards = {-towards.x, -towards.y};
    }
}

/// Small characters have no room between their strokes, and least of all between the level ones, which are the most.
void embolden(const Image& letters, double share, int size) {
    constexpr int no_room_across = 5;
    constexpr int no_room_down = 12;
    constexpr double level_strokes = 0.85;
    thicken(letters, {1, 0}, share * (size - no_room_across));
    thicken(letters, {0, -1}, share * (size - no_room_down) * level_strokes);
}

}  // namespace

struct Fonts::Face {
    std::unique_ptr<TTF_Font, decltype(&TTF_CloseFont)> font;
    int ascent;  // without the outline
    double thickening;

    bool has(char32_t character) const { return TTF_GlyphIsProvided32(font.get(), character) != 0; }

    int width(const std::string& text) const {
        int pixels = 0;
        TTF_SizeUTF8(font.get(), text.c_str(), &pixels, nullptr);
        return pixels;
    }
};

Fonts::Fonts(FontFiles files) : files_(std::move(files)) {
    if (TTF_Init() != 0) throw SdlError("fonts");
}

Fonts::~Fonts() {
    faces_.clear();
    TTF_Quit();
}

void Fonts::close_files() {
    faces_.clear();
    has_emoji_.reset();
}

const WordList& Fonts::words() {
    if (!words_) words_.emplace(files_.words);
    return *words_;
}

Fonts::Face& Fonts::face(const std::filesystem::path& file, Font font) {
    std::unique_ptr<Face>& face = faces_[{&file, font}];
    if (!face) {
        TTF_Font* const opened = TTF_OpenFont(file.string().c_str(), std::max(font.pixels, 1));
        if (opened == nullptr) throw SdlError(file.string());
        TTF_SetFontHinting(opened, TTF_HINTING_LIGHT_SUBPIXEL);
        // Emoji have finer detail, and bear less.
        const double share = &file == &files_.fallback ? 1 : &file == &files_.emoji ? 0.5 : 0;
        face =
            std::make_unique<Face>(Face{{opened, &TTF_CloseFont}, TTF_FontAscent(opened), share * files_.thickening});
        TTF_SetFontOutline(opened, font.outline);
    }
    return *face;
}

Fonts::Face* Fonts::face_with(char32_t character, Face& first_choice, Font font) {
    if (first_choice.has(character)) return &first_choice;
    if (Face& fallback = face(files_.fallback, font); fallback.has(character)) return &fallback;
    if (std::error_code ignored; !has_emoji_.has_value()) has_emoji_ = std::filesystem::exists(files_.emoji, ignored);
    if (!*has_emoji_) return nullptr;
    Face& emoji = face(files_.emoji, font);
    return emoji.has(character) ? &emoji : nullptr;
}

std::vector<Fonts::Run> Fonts::runs_of(std::string_view text, Font font) {
    constexpr std::size_t most_faces = 48;  // resizing the window asks for ever more sizes
    if (faces_.size() > most_faces) faces_.clear();

    Face& first_choice = face(font.display ? files_.display : files_.body, font);
    std::vector<Run> runs;
    for (char32_t character : without_sequences(utf8::utf8to32(utf8::replace_invalid(std::string(text))))) {
        if (character < U' ' || (character >= 0x7F && character < 0xA0)) character = U' ';
        Face* chosen = face_with(character, first_choice, font);
        if (chosen == nullptr && stand_in_for(character) != 0) {
            character = *has_emoji_ ? stand_in_for(character) : U' ';
            chosen = face_with(character, first_choice, font);
        }
        if (chosen == nullptr) chosen = &face(files_.fallback, font);
        if (runs.empty() || runs.back().face != chosen) runs.push_back({chosen, {}});
        utf8::append(character, runs.back().text);
    }
    return runs;
}

int Fonts::width(std::string_view text, Font font) {
    int pixels = 2 * font.outline;
    for (const Run& run : runs_of(text, font)) pixels += run.face->width(run.text) - (2 * font.outline);
    return pixels;
}

Image Fonts::render(std::string_view text, Font font) {
    const int half_height = (font.pixels * 3 / 4) + font.outline + 1;
    const int baseline = half_height + (font.pixels * 35 / 100);
    Image line(width(text, font), 2 * half_height, Image::Alpha::blended);
    SDL_FillRect(line.surface(), nullptr, Colour{}.faded(0).argb());  // white, so that edges blend to white
    int x = 0;
    for (const Run& run : runs_of(text, font)) {
        // Null for a run with no width.
        Owned<SDL_Surface> letters(
            TTF_RenderUTF8_Blended(run.face->font.get(), run.text.c_str(), {255, 255, 255, 255}));
        if (!letters) continue;
        const Image inked(std::move(letters));
        if (run.face->thickening > 0) embolden(inked, run.face->thickening, font.pixels);
        line.draw(inked, x, baseline - run.face->ascent - font.outline);
        x += run.face->width(run.text) - (2 * font.outline);
    }
    return line;
}

}  // namespace engine
