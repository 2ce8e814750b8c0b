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

/// What each symbol of one grid stands for.
class Legend {
public:
    Legend(const Rows& rows, const std::optional<std::string>& wall) : is_wall_given_(wall.has_value()) {
        for (const SymbolRow& row : rows) {
            for (const std::string_view symbol : row.symbols) ++uses_[symbol];
        }
        walls_ = wall.value_or(uses("#1") > 0 && uses("%") <= uses("#1") ? "1#" : "%");
        is_pacman_ = is_among("%", walls_) && uses("%") > 0 && uses("P") == 1;
        // Letters that may as well be road are marks only where they stand once, and no usual mark does.
        for (const char* const letter : {"P", "A"}) {
            if (uses(letter) == 1 && uses(starts_) == 0) starts_ += letter;
        }
        if (uses("B") == 1 && uses(goals_) == 0) goals_ += 'B';
    }

    bool is_pacman() const { return is_pacman_; }
    bool is_sokoban() const { return !is_wall_given_ && uses("@+") == 1 && uses("$*") > 0 && uses("#") > 0; }

    std::optional<Tile> tile_for(std::string_view symbol) const {
        if (is_among(symbol.empty() ? " " : symbol, walls_)) return Tile::wall;
        if (is_pacman_ && is_among(symbol, ".o")) return Tile::grain;
        if (is_pacman_ && is_among(symbol, "G1234")) return Tile::cat;
        if (is_among(symbol, starts_)) return Tile::mouse;
        if (is_among(symbol, goals_)) return Tile::granary;
        const bool is_road =
            symbol.empty() || is_among(symbol, "0.") || (symbol == "-" && uses("|") == 0 && uses(walls_) > 0);
        return is_road || (is_wall_given_ && count_characters(symbol) == 1) ? std::optional(Tile::road) : std::nullopt;
    }

    /// Those that are no marks, the commonest first.
    std::vector<std::string> commonest_symbols() const {
        constexpr std::size_t most = 4;
        std::vector<std::string> symbols;
        for (const auto& use : uses_) {
            if (count_characters(use.first) == 1 && !is_among(use.first, starts_ + goals_))
                symbols.emplace_back(use.first);
        }
        std::stable_sort(symbols.begin(), symbols.end(),
                         [&](const auto& a, const auto& b) { return uses_.at(a) > uses_.at(b); });
        symbols.resize(std::min(symbols.size(), most));
        return symbols;
    }

private:
    std::size_t uses(std::string_view characters) const {
        std::size_t count = 0;
        for (const auto& [symbol, times] : uses_) count += is_among(symbol, characters) ? times : 0;
        return count;
    }

    std::map<std::string_view, std::size_t> uses_;
    bool is_wall_given_;
    bool is_pacman_ = false;
    std::string walls_;
    std::string starts_ = "SsMm";
    std::string goals_ = "EeGg";
};

PlainGrid refuse_symbol(std::string_view symbol, const Rows& rows, const Legend& legend, const SourceText& source,
                        Findings& findings) {
    if (legend.is_sokoban() || count_characters(symbol) != 1) {
        findings.error(source.offset_of(symbol), {legend.is_sokoban() ? "import.is-sokoban" : "import.long-symbol",
                                                  {{"symbol", excerpt(symbol)}}});
        return {};
    }
    std::vector<std::string> symbols = legend.commonest_symbols();
    // A maze's corner is most likely wall.
    const auto corner = std::find(symbols.begin(), symbols.end(), rows.front().symbols.front());
    findings.error(source.offset_of(symbol), {"import.unknown-symbol",
                                              {{"symbol", symbol},
                                               {"symbols", short_list(symbols)},
                                               {"wall", corner == symbols.end() ? symbols.front() : *corner}}});
    return {{}, std::move(symbols)};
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

    const Legend legend(rows, wall);
    Map map(static_cast<int>(rows.front().symbols.size()), static_cast<int>(rows.size()), Tile::road);
    Tile* next = map.tiles().data();
    bool has_start = false;
    for (const SymbolRow& row : rows) {
        for (const std::string_view symbol : row.symbols) {
            const auto tile = legend.tile_for(symbol);
            if (!tile) return refuse_symbol(symbol, rows, legend, source, findings);
            if (tile == Tile::mouse && std::exchange(has_start, true))
                findings.error(source.offset_of(symbol), {"import.second-start"});
            *next++ = *tile;
        }
    }
    // Pacman has no goal but to eat, so the last dot becomes one.
    if (const auto dots = find_all(map, Tile::grain);
        legend.is_pacman() && !dots.empty() && !find_first(map, Tile::granary))
        map[dots.back()] = Tile::granary;
    if (wall && !find_first(map, Tile::wall))
        findings.warn(source.offset_of(rows.front().line), {"import.no-wall", {{"symbol", excerpt(*wall)}}});
    refuse_second_maze(rows, map, source, findings);
    return {std::move(map)};
}

}  // namespace granary
