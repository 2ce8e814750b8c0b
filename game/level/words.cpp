#include "game/level/words.hpp"

#include <algorithm>
#include <charconv>

namespace granary {

std::string_view trim_start(std::string_view text, std::string_view characters) {
    return text.substr(std::min(text.find_first_not_of(characters), text.size()));
}

std::string_view trim_end(std::string_view text) { return text.substr(0, text.find_last_not_of(kBlanks) + 1); }

std::string_view trim(std::string_view text) { return trim_end(trim_start(text)); }

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> starts) {
    return std::any_of(starts.begin(), starts.end(),
                       [text](std::string_view start) { return text.starts_with(start); });
}

std::vector<std::string_view> split_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        lines.push_back(line.ends_with('\r') ? line.substr(0, line.size() - 1) : line);
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    return lines;
}

std::optional<std::uint64_t> parse_digits(std::string_view text) {
    std::uint64_t number = 0;
    const char* const end = text.data() + text.size();
    const auto read = std::from_chars(text.data(), end, number);
    if (read.ec != std::errc{} || read.ptr != end) return std::nullopt;
    return number;
}

std::size_t count_characters(std::string_view text) {
    return text.size() - static_cast<std::size_t>(std::count_if(text.begin(), text.end(), continues_character));
}

std::string_view first_characters(std::string_view text, std::size_t count) {
    std::size_t end = 0;
    while (end < text.size() && (continues_character(text[end]) || count-- > 0)) ++end;
    return text.substr(0, end);
}

std::string short_list(const std::vector<std::string>& items) {
    constexpr std::size_t most_named = 12;
    std::string list;
    for (std::size_t i = 0; i < std::min(items.size(), most_named); ++i) list += (i == 0 ? "" : ", ") + items[i];
    return items.size() > most_named ? list + "…" : list;
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 40;
    const std::string_view start = first_characters(text, longest);
    return std::string(start) + (start.size() < text.size() ? "…" : "");
}

}  // namespace granary
