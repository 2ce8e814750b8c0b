#include "engine/media/fonts.hpp"

#include <SDL_ttf.h>
#include <utf8.h>

namespace engine {

struct Fonts::Face {
    std::unique_ptr<TTF_Font, decltype(&TTF_CloseFont)> font;
    int ascent;  // without the outline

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

void Fonts::close_files() { faces_.clear(); }

Fonts::Face& Fonts::face(const std::filesystem::path& file, Font font) {
    std::unique_ptr<Face>& face = faces_[{&file, font}];
    if (!face) {
        TTF_Font* const opened = TTF_OpenFont(file.string().c_str(), std::max(font.pixels, 1));
        if (opened == nullptr) throw SdlError(file.string());
        TTF_SetFontHinting(opened, TTF_HINTING_LIGHT_SUBPIXEL);
        face = std::make_unique<Face>(Face{{opened, &TTF_CloseFont}, TTF_FontAscent(opened)});
        TTF_SetFontOutline(opened, font.outline);
    }
    return *face;
}

std::vector<Fonts::Run> Fonts::runs_of(std::string_view text, Font font) {
    constexpr std::size_t most_faces = 48;  // resizing the window asks for ever more sizes
    if (faces_.size() > most_faces) faces_.clear();

    Face& first_choice = face(font.display ? files_.display : files_.body, font);
    std::vector<Run> runs;
    for (char32_t character : utf8::utf8to32(utf8::replace_invalid(std::string(text)))) {
        if (character < U' ' || (character >= 0x7F && character < 0xA0)) character = U' ';
        const bool provided = TTF_GlyphIsProvided32(first_choice.font.get(), character) != 0;
        Face* const chosen = provided ? &first_choice : &face(files_.fallback, font);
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
        line.draw(Image(std::move(letters)), x, baseline - run.face->ascent - font.outline);
        x += run.face->width(run.text) - (2 * font.outline);
    }
    return line;
}

}  // namespace engine
