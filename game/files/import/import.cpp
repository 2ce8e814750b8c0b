#include "game/files/import/import.hpp"

#include <algorithm>

#include "game/files/import/ends.hpp"
#include "game/files/import/formats.hpp"
#include "game/files/import/tiled.hpp"
#include "game/files/share_code.hpp"
#include "game/files/strings.hpp"
#include "game/level/limit_messages.hpp"
#include "game/level/limits.hpp"
#include "game/level/words.hpp"

namespace granary {
namespace {

PlainGrid read_any_format(const SourceText& source, const ImportOptions& options, Findings& findings) {
    if (auto kind = foreign_format(source)) {
        findings.error(0, std::move(*kind));
        return {};
    }
    if (const auto bad = source.first_bad_byte()) {
        findings.error(*bad, {"file.not-utf8"});
        return {};
    }
    if (looks_like_pack(source)) {
        findings.error(0, {"import.is-pack"});
        return {};
    }
    if (is_moving_ai(source)) return {read_moving_ai(source, findings)};
    if (is_line_drawing(source)) {
        // With --wall, what doesn't fit is read character by character.
        Findings of_drawing;
        Map map = read_line_drawing(source, options.wall ? of_drawing : findings);
        if (of_drawing.error_count() == 0) return {std::move(map)};
    }
    return read_plain_grid(source, options.wall, findings);
}

/// Some people write 1 for road.
bool joins_with_zero_as_wall(const SourceText& source, const ImportOptions& options) {
    if (options.wall || is_moving_ai(source) || is_line_drawing(source)) return false;
    Findings findings;
    Imported other;
    other.level.map = read_plain_grid(source, "0", findings).map;
    if (findings.error_count() > 0 || !find_first(other.level.map, Tile::wall)) return false;
    settle_ends(other, options, true, findings);
    return findings.error_count() == 0 && !is_goal_cut_off(other.level.map);
}

}  // namespace

bool fits_limits(std::size_t width, std::size_t height, std::size_t offset, Findings& findings) {
    if (std::max(width, height) <= limits::kSide) return true;
    findings.error(offset, map_too_large());
    return false;
}

std::vector<std::string_view> filled_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty() && lines.size() < std::size_t{2} * limits::kSide) {
        const std::string_view line = text.substr(0, text.find('\n'));
        if (!trim_end(line).empty()) lines.push_back(trim_end(line));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    return lines;
}

bool looks_like_pack(const SourceText& source) {
    if (has_likely_code(source.text())) return true;
    const std::string text = lower_case(source.text());
    constexpr std::array signs{"levels:", "levels：", "\"levels\"", "map: |"};
    return std::any_of(signs.begin(), signs.end(),
                       [&](const char* sign) { return text.find(sign) != std::string::npos; });
}

Imported import_maze(std::string bytes, const Path& path, const ImportOptions& options) {
    const SourceText source(std::move(bytes));
    Findings findings;
    const bool is_tiled = is_tiled_map(source);
    PlainGrid grid = is_tiled ? PlainGrid{} : read_any_format(source, options, findings);
    Imported imported;
    try {
        if (is_tiled) imported = read_tiled_map(source, path);
    } catch (const Failure& failure) {
        findings.error(0, failure.message());
    }
    imported.level.name = Text::plain(printable(path.stem().string()));
    if (!is_tiled) imported.level.map = std::move(grid.map);
    settle_ends(imported, options, !is_moving_ai(source), findings);
    imported.level.format = format_needed(imported.level);
    if (findings.error_count() == 0 && !is_tiled && is_goal_cut_off(imported.level.map))
        findings.warn(0, {joins_with_zero_as_wall(source, options) ? "import.cut-off-by-ones" : "import.cut-off"});

    imported.warnings = findings.located_in(source);
    if (findings.error_count() == 0) return imported;
    if (grid.possible_walls.empty()) throw BadFile(path.string(), std::move(imported.warnings));
    throw AmbiguousGrid({path.string(), std::move(imported.warnings)}, std::move(grid.possible_walls));
}

}  // namespace granary
