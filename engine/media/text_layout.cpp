#include "engine/media/text_layout.hpp"

#include <utf8.h>

namespace engine {
namespace {

constexpr std::size_t kLongestText = 1200;  // bytes: more than any screen can show

std::u32string characters_of(std::string_view text) {
    return utf8::utf8to32(utf8::replace_invalid(std::string(text.substr(0, kLongestText))));
}

std::string encoded(std::u32string_view characters) { return utf8::utf32to8(std::u32string(characters)); }

/// How many of the characters fit.
std::size_t fitting(const Canvas& canvas, std::u32string_view characters, double width, const TextStyle& style) {
    const auto fits = [&](std::size_t count) {
        return canvas.text_width(encoded(characters.substr(0, count)), style) <= width;
    };
    if (fits(characters.size())) return characters.size();
    std::size_t enough = 0;
    for (std::size_t too_many = characters.size(); too_many - enough > 1;) {
        const std::size_t middle = (enough + too_many) / 2;
        (fits(middle) ? enough : too_many) = middle;
    }
    return enough;
}

bool may_break_between(char32_t before, char32_t after) {
    constexpr char32_t first_ideographic = 0x2E80;
    const auto among = [](char32_t c, std::u32string_view marks) { return marks.find(c) != std::u32string_view::npos; };
    if (among(after, U"。，、！？：；）》」』”’.,!?:;)") || among(before, U"（《「『“‘(")) return false;
    return after == U' ' || before == U'/' || before >= first_ideographic || after >= first_ideographic;
}

}  // namespace

void draw_fitted(const Canvas& canvas, std::string_view line, const Rect& rect, TextStyle style) {
    if (line.empty()) return;
    constexpr double smallest_share = 0.85;
    const std::u32string characters = characters_of(line);
    std::string shown = encoded(characters);
    if (canvas.text_width(shown, style) > rect.w) {
        style.size *= smallest_share;
        if (canvas.text_width(shown, style) > rect.w) {
            const double room = rect.w - canvas.text_width("…", style);
            shown = encoded(characters.substr(0, fitting(canvas, characters, room, style))) + "…";
        }
    }
    canvas.text(shown, {rect.x + (rect.w * static_cast<int>(style.align) / 2), rect.centre().y}, style);
}

std::vector<std::string> wrap(const Canvas& canvas, std::string_view text, double width, const TextStyle& style,
                              std::size_t most_lines) {
    const std::u32string characters = characters_of(text);
    std::vector<std::string> lines;
    for (std::u32string_view rest = characters; !rest.empty() && lines.size() < most_lines;) {
        const std::u32string_view paragraph = rest.substr(0, rest.find(U'\n'));
        const bool is_last = lines.size() + 1 == most_lines;
        std::size_t end = is_last ? rest.size() : std::max<std::size_t>(fitting(canvas, paragraph, width, style), 1);
        if (end < paragraph.size()) {
            std::size_t gap = end;
            while (gap > 0 && !may_break_between(rest[gap - 1], rest[gap])) --gap;
            if (gap > 0) end = gap;
        }
        lines.push_back(encoded(rest.substr(0, is_last ? end : std::min(end, paragraph.size()))));
        rest.remove_prefix(end);
        if (!paragraph.empty() && (rest.starts_with(U' ') || rest.starts_with(U'\n'))) rest.remove_prefix(1);
    }
    return lines;
}

double draw_wrapped(const Canvas& canvas, std::string_view text, const Rect& rect, const TextStyle& style) {
    Rect rest = rect;
    const auto most_lines = static_cast<std::size_t>(std::max(1.0, (rect.h + 1) / line_height(style)));
    for (const std::string& line : wrap(canvas, text, rect.w, style, most_lines)) {
        draw_fitted(canvas, line, rest.cut_top(line_height(style)), style);
    }
    return rest.y - rect.y;
}

}  // namespace engine
