#include <algorithm>

#include "game/files/import/formats.hpp"
#include "game/level/keywords.hpp"
#include "game/level/words.hpp"

// The maps of the Moving AI benchmarks: the lines "type", "height", "width" and "map", and then the rows.
namespace granary {
namespace {

constexpr std::size_t kHeaderLines = 4;

bool is_map_line(std::string_view line) { return trim(line).size() == 3 && lower_case(trim(line)) == "map"; }

std::size_t number_after(std::string_view word, std::span<const std::string_view> header) {
    for (const std::string_view line : header) {
        if (lower_case(trim(line)).starts_with(word))
            return static_cast<std::size_t>(
                std::min<std::uint64_t>(parse_digits(trim(trim(line).substr(word.size()))).value_or(0), SIZE_MAX));
    }
    return 0;
}

}  // namespace

bool is_moving_ai(const SourceText& source) {
    const auto lines = filled_lines(source.text());
    return lines.size() >= kHeaderLines && lower_case(trim(lines[0]).substr(0, 4)) == "type" && is_map_line(lines[3]);
}

Map read_moving_ai(const SourceText& source, Findings& findings) {
    const auto lines = filled_lines(source.text());
    const auto header = std::span(lines).first(kHeaderLines);
    const auto rows = std::span(lines).subspan(kHeaderLines);
    const std::size_t width = number_after("width", header);
    const std::size_t height = number_after("height", header);
    if (!fits_limits(width, height, source.offset_of(header[1]), findings)) return {};
    const auto odd_row = std::find_if(rows.begin(), rows.end(), [&](auto row) { return trim(row).size() != width; });
    if (rows.empty() || rows.size() != height || odd_row != rows.end()) {
        findings.error(source.offset_of(odd_row != rows.end() ? *odd_row : lines.back()),
                       {"import.header-size", {{"width", width}, {"height", height}}});
        return {};
    }

    Map map(static_cast<int>(width), static_cast<int>(height), Tile::road);
    Tile* tile = map.tiles().data();
    for (const std::string_view row : rows) {
        if (const std::size_t odd = trim(row).find_first_not_of(".GS@OTW"); odd != std::string_view::npos) {
            const std::string_view symbol = first_characters(trim(row).substr(odd), 1);
            findings.error(source.offset_of(symbol), {"import.unknown-terrain", {{"symbol", symbol}}});
            return {};
        }
        for (const char terrain : trim(row))
            *tile++ = terrain == '.' || terrain == 'G' || terrain == 'S' ? Tile::road : Tile::wall;
    }
    return map;
}

}  // namespace granary
