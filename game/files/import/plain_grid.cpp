#include <algorithm>
#include <map>

#include "game/files/import/formats.hpp"
#include "game/files/import/symbol_rows.hpp"
#include "game/level/words.hpp"

// What the symbols of a plain grid stand for.
namespace granary {
namespace {

using Rows = std::vector<SymbolRow>;

bool is_among(std::string_view symbol, std::string_view characters) {
    return count_characters(symbol) == 1 && characters.find(symbol) != std::string_view::npos;
}

std::optional<Tile> tile_for(std::string_view symbol, const std::optional<std::string>& wall) {
    if (is_among(symbol.empty() ? " " : symbol, wall ? std::string_view(*wall) : "1#")) return Tile::wall;
    if (is_among(symbol, "SsMm")) return Tile::mouse;
    if (is_among(symbol, "EeGg")) return Tile::granary;
    if (symbol.empty() || is_among(symbol, "0.") || (wall && count_characters(symbol) == 1)) return Tile::road;
    return std::nullopt;
}

std::vector<std::string> commonest_symbols(const Rows& rows) {
    constexpr std::size_t most = 4;
    std::map<std::string_view, std::size_t> uses;
    for (const SymbolRow& row : rows) {
        for (const std::string_view symbol : row.symbols) {
            if (count_characters(symbol) == 1 && !is_among(symbol, "SsMmEeGg")) ++uses[symbol];
        }
    }
    std::vector<std::string> symbols;
    symbols.reserve(uses.size());
    for (const auto& use : uses) symbols.emplace_back(use.first);
    std::stable_sort(symbols.begin(), symbols.end(), [&](const auto& a, const auto& b) { return uses[a] > uses[b]; });
    symbols.resize(std::min(symbols.size(), most));
    return symbols;
}

/// Then 0 may well be the wall. A start or a goal on the border changes nothing about that.
bool has_border_of_zeros(const Rows& rows) {
    const auto is_zero = [](std::string_view symbol) { return is_among(symbol, "0SsMmEeGg"); };
    return std::all_of(rows.begin(), rows.end(), [&](const SymbolRow& row) {
        if (&row == &rows.front() || &row == &rows.back())
            return std::all_of(row.symbols.begin(), row.symbols.end(), is_zero);
        return is_zero(row.symbols.front()) && is_zero(row.symbols.back());
    });
}

/// Two borders with an empty line between them.
void refuse_second_maze(const Rows& rows, const Map& map, const SourceText& source, Findings& findings) {
    const auto is_border = [&map](int y) { return row_text(map, y).find_first_not_of('#') == std::string_view::npos; };
    for (int y = 2; y + 1 < map.height(); ++y) {
        const std::size_t start = source.line_start(source.offset_of(rows[static_cast<std::size_t>(y)].line));
        const std::size_t after_last =
            source.next_line_start(source.offset_of(rows[static_cast<std::size_t>(y) - 1].line));
        if (is_border(y) && is_border(y - 1) && after_last < start) findings.error(start, {"import.second-maze"});
    }
}

}  // namespace

PlainGrid read_plain_grid(const SourceText& source, const std::optional<std::string>& wall, Findings& findings) {
    const Rows rows = find_symbol_rows(source, findings);
    if (findings.error_count() > 0) return {};
    if (!wall && has_border_of_zeros(rows)) {
        findings.error(source.offset_of(rows.front().line), {"import.zero-border"});
        return {{}, {"0", "1"}};
    }

    Map map(static_cast<int>(rows.front().symbols.size()), static_cast<int>(rows.size()), Tile::road);
    Tile* next = map.tiles().data();
    bool has_start = false;
    for (const SymbolRow& row : rows) {
        for (const std::string_view symbol : row.symbols) {
            const auto tile = tile_for(symbol, wall);
            if (!tile) {
                const bool is_single = count_characters(symbol) == 1;
                findings.error(source.offset_of(symbol), {is_single ? "import.unknown-symbol" : "import.long-symbol",
                                                          {{"symbol", excerpt(symbol)}}});
                return {{}, is_single ? commonest_symbols(rows) : std::vector<std::string>()};
            }
            if (tile == Tile::mouse && std::exchange(has_start, true))
                findings.error(source.offset_of(symbol), {"import.second-start"});
            *next++ = *tile;
        }
    }
    if (wall && !find_first(map, Tile::wall))
        findings.warn(source.offset_of(rows.front().line), {"import.no-wall", {{"symbol", excerpt(*wall)}}});
    refuse_second_maze(rows, map, source, findings);
    return {std::move(map)};
}

}  // namespace granary
