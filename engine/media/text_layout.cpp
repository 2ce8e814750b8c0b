#include "engine/media/text_layout.hpp"

#include <utf8.h>

#include <algorithm>
#include <cmath>

#include "engine/media/emoji.hpp"
#include "engine/media/line_breaks.hpp"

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
    while (continues_character(characters, enough)) --enough;
    return enough;
}

/// From the size that the player asks for down to a little under the style's own, which is the last resort.
template <class Fits>
TextStyle largest_fitting(const Canvas& canvas, TextStyle style, const Fits& fits) {
    const double smallest = std::max(style.size * 0.78, std::min(style.size, 13.0));
    for (style.size = std::round(style.size * canvas.comfort().text_scale); style.size - 1 >= smallest && !fits(style);)
        --style.size;
    return style;
}

void draw_line(const Canvas& canvas, std::string_view line, const Rect& rect, const TextStyle& style) {
    if (line.empty()) return;
    const std::u32string characters = characters_of(line);
    std::string shown = encoded(characters);
    if (canvas.text_width(shown, style) > rect.w) {
        shown =
            encoded(characters.substr(0, fitting(canvas, characters, rect.w - canvas.text_width("…", style), style))) +
            "…";
        canvas.graphics().note_cut_text(line);
    }
    canvas.text(shown, {rect.x + (rect.w * static_cast<int>(style.align) / 2), rect.centre().y}, style);
}

TextStyle fitted(const Canvas& canvas, std::string_view line, const Rect& rect, const TextStyle& style) {
    return largest_fitting(canvas, style, [&](const TextStyle& tried) {
        return (tried.size <= style.size || tried.size * 1.1 <= rect.h) &&
               canvas.text_width(line.substr(0, kLongestText), tried) <= rect.w;
    });
}

enum class Words : bool { may_part, stay_whole };

/// The last good place for a break, up to `most`. Failing that the last that is allowed, and failing that `most`.
std::size_t end_of_line(const Canvas& canvas, std::u32string_view paragraph, std::size_t most, Words words) {
    std::size_t allowed = 0;
    for (std::size_t gap = most; gap > 0; --gap) {
        if (!may_break_at(paragraph, gap)) continue;
        if (words == Words::may_part || is_good_break(paragraph, gap, canvas.graphics().fonts().words())) return gap;
        allowed = std::max(allowed, gap);
    }
    return allowed > 0 ? allowed : most;
}

std::vector<std::string> broken_lines(const Canvas& canvas, std::string_view text, double width, const TextStyle& style,
                                      std::size_t most_lines, Words words) {
    const std::u32string characters = characters_of(text);
    std::vector<std::string> lines;
    for (std::u32string_view rest = characters; !rest.empty() && lines.size() < most_lines;) {
        const std::u32string_view paragraph = rest.substr(0, rest.find(U'\n'));
        const bool is_last = lines.size() + 1 == most_lines;
        std::size_t end = is_last ? rest.size() : std::max<std::size_t>(fitting(canvas, paragraph, width, style), 1);
        if (end < paragraph.size()) end = end_of_line(canvas, paragraph, end, words);
        lines.push_back(encoded(rest.substr(0, is_last ? end : std::min(end, paragraph.size()))));
        rest.remove_prefix(end);
        if (!paragraph.empty() && (rest.starts_with(U' ') || rest.starts_with(U'\n'))) rest.remove_prefix(1);
    }
    return lines;
}

bool ends_within(const Canvas& canvas, const std::vector<std::string>& lines, double width, const TextStyle& style) {
    return lines.empty() || canvas.text_width(lines.back(), style) <= width;
}

}  // namespace

void draw_fitted(const Canvas& canvas, std::string_view line, const Rect& rect, TextStyle style) {
    draw_line(canvas, line, rect, fitted(canvas, line, rect, style));
}

void draw_fitted_alike(const Canvas& canvas, const std::vector<Label>& labels, const TextStyle& style) {
    std::vector<TextStyle> styles;
    double smallest = style.size * canvas.comfort().text_scale;
    for (const Label& label : labels)
        smallest = std::min(smallest, styles.emplace_back(fitted(canvas, label.line, label.rect, style)).size);
    for (std::size_t i = 0; i < labels.size(); ++i) {
        styles[i].size = std::min(styles[i].size, std::max(smallest, style.size));
        draw_line(canvas, labels[i].line, labels[i].rect, styles[i]);
    }
}

std::vector<std::string> wrap(const Canvas& canvas, std::string_view text, double width, const TextStyle& style,
                              std::size_t most_lines) {
    std::vector<std::string> lines = broken_lines(canvas, text, width, style, most_lines, Words::stay_whole);
    if (lines.size() < most_lines || ends_within(canvas, lines, width, style)) return lines;
    return broken_lines(canvas, text, width, style, most_lines, Words::may_part);
}

double draw_wrapped(const Canvas& canvas, std::string_view text, const Rect& rect, const TextStyle& style) {
    const auto most_lines = [&](const TextStyle& tried) {
        return static_cast<std::size_t>(std::max(1.0, (rect.h + 1) / line_height(tried)));
    };
    const TextStyle sized = largest_fitting(canvas, style, [&](const TextStyle& tried) {
        return ends_within(canvas, broken_lines(canvas, text, rect.w, tried, most_lines(tried), Words::stay_whole),
                           rect.w, tried);
    });
    Rect rest = rect;
    for (const std::string& line : wrap(canvas, text, rect.w, sized, most_lines(sized)))
        draw_line(canvas, line, rest.cut_top(line_height(sized)), sized);
    return rest.y - rect.y;
}

}  // namespace engine
