#include "game/files/import/sokoban.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>
#include <utility>

#include "game/files/import/formats.hpp"
#include "game/files/import/import.hpp"
#include "game/files/strings.hpp"
#include "game/level/limit_messages.hpp"
#include "game/level/limits.hpp"
#include "game/level/words.hpp"

namespace granary {
namespace {

using Lines = std::vector<std::string_view>;

bool is_sokoban_row(std::string_view line) {
    return line.find('#') != std::string_view::npos && line.find_first_not_of("#@+$*. -_") == std::string_view::npos;
}

std::ptrdiff_t count_of(const Lines& rows, std::string_view symbols) {
    std::ptrdiff_t count = 0;
    for (const std::string_view row : rows)
        count += std::count_if(row.begin(), row.end(),
                               [symbols](char c) { return symbols.find(c) != std::string_view::npos; });
    return count;
}

/// A puzzle's rows, and the lines between them and the puzzle before.
struct Block {
    Lines before;
    Lines rows;
};

/// The last has no rows. A line of walls alone is a rule across the page, and no puzzle.
std::vector<Block> blocks_of(std::string_view text) {
    std::vector<Block> blocks(1);
    const auto end_rows = [&blocks] {
        blocks.back().rows.size() > 1 ? blocks.resize(blocks.size() + 1) : blocks.back().rows.clear();
    };
    for (const std::string_view whole : split_lines(text)) {
        const std::string_view line = trim_end(whole);
        if (is_sokoban_row(line)) {
            blocks.back().rows.push_back(line);
        } else {
            end_rows();
            blocks.back().before.push_back(trim(trim_start(line, "; ")));
        }
    }
    end_rows();
    return blocks;
}

std::string tagged(std::span<const std::string_view> lines, std::string_view tag) {
    for (const std::string_view line : lines) {
        if (lower_case(line).starts_with(tag)) return printable(trim(line.substr(tag.size())));
    }
    return "";
}

/// A puzzle's own tags follow its rows without a gap.
std::span<const std::string_view> up_to_gap(const Lines& lines) {
    return {lines.begin(), std::find(lines.begin(), lines.end(), "")};
}

std::string title_of(const Block& block, const Block& next, bool is_first) {
    if (std::string title = tagged(up_to_gap(next.before), "title:"); !title.empty()) return title;
    const auto own = std::span(block.before).subspan(is_first ? 0 : up_to_gap(block.before).size());
    const auto last = std::find_if(own.rbegin(), own.rend(), [](std::string_view line) {
        return !line.empty() && !lower_case(line).starts_with("author:");
    });
    if (last == own.rend()) return "";
    const std::string title = tagged({&*last, 1}, "title:");
    return title.empty() ? printable(*last) : title;
}

/// What the player can't walk to is wall, unless a box or a target there keeps the puzzle from being solved.
Level level_of(const Lines& rows, int width) {
    const auto symbol_at = [&rows](Cell cell) {
        const std::string_view row = rows[static_cast<std::size_t>(cell.y)];
        return std::cmp_less(cell.x, row.size()) ? row[static_cast<std::size_t>(cell.x)] : ' ';
    };
    Level level;
    level.seconds = kNoTimeLimit;
    level.aim = Aim::plates;
    level.map = Map(width, static_cast<int>(rows.size()), Tile::wall);
    std::vector<Cell> inside;
    const auto lay = [&](Cell cell) {
        const char symbol = symbol_at(cell);
        const bool is_target = symbol == '.' || symbol == '*' || symbol == '+';
        level.map[cell] = is_target       ? Tile::plate_p
                          : symbol == '$' ? Tile::sack
                          : symbol == '@' ? Tile::mouse
                                          : Tile::road;
    };
    level.map.area().each([&](Cell cell) {
        if (symbol_at(cell) == '@' || symbol_at(cell) == '+') inside.push_back(cell);
    });
    lay(inside.front());
    for (std::size_t next = 0; next < inside.size(); ++next) {
        for (const Direction direction : kDirections) {
            const Cell cell = inside[next] + direction;
            if (level.map.at_or(cell, Tile::road) != Tile::wall || symbol_at(cell) == '#') continue;
            lay(cell);
            inside.push_back(cell);
        }
    }
    level.map.area().each([&](Cell cell) {
        const char symbol = symbol_at(cell);
        if (symbol == '$' || symbol == '.') lay(cell);
        if (level.map[cell] != Tile::wall && (symbol == '*' || symbol == '+'))
            level.objects.push_back({cell, symbol == '*' ? Tile::sack : Tile::mouse});
    });
    return level;
}

std::optional<Message> fault_in_puzzle(const Lines& rows) {
    if (count_of(rows, "@+") != 1) return Message{"import.sokoban-players", {{"count", count_of(rows, "@+")}}};
    if (count_of(rows, ".*+") == 0 || count_of(rows, "$*") < count_of(rows, ".*+"))
        return Message{"import.sokoban-boxes", {{"boxes", count_of(rows, "$*")}, {"targets", count_of(rows, ".*+")}}};
    return std::nullopt;
}

}  // namespace

std::optional<Pack> read_sokoban(const SourceText& source, const Path& path) {
    if (source.text().find_first_of("@+") == std::string_view::npos || looks_like_pack(source)) return std::nullopt;
    const std::vector<Block> blocks = blocks_of(source.text());
    if (std::all_of(blocks.begin(), blocks.end(),
                    [](const Block& block) { return fault_in_puzzle(block.rows).has_value(); }))
        return std::nullopt;

    Findings findings;
    if (const auto bad = source.first_bad_byte()) findings.error(*bad, {"file.not-utf8"});
    if (blocks.size() - 1 > limits::kLevels) findings.error(0, too_many_levels());
    Pack pack;
    std::vector<std::string> authors{tagged(blocks.front().before, "author:")};
    std::int64_t tiles = 0;
    for (std::size_t i = 0; i + 1 < blocks.size() && findings.error_count() == 0; ++i) {
        const Lines& rows = blocks[i].rows;
        const std::size_t width =
            std::max_element(rows.begin(), rows.end(), [](auto a, auto b) { return a.size() < b.size(); })->size();
        const std::size_t offset = source.offset_of(rows.front());
        if (auto fault = fault_in_puzzle(rows)) findings.error(offset, std::move(*fault));
        if (!fits_limits(width, rows.size(), offset, findings) || findings.error_count() > 0) break;
        tiles += static_cast<std::int64_t>(width * rows.size());
        if (tiles > limits::kPackTiles) findings.error(offset, too_many_tiles());
        Level& level = pack.levels.emplace_back(level_of(rows, static_cast<int>(width)));
        if (const std::string title = title_of(blocks[i], blocks[i + 1], i == 0); !title.empty())
            level.name = Text::plain(title);
        const std::string author = tagged(up_to_gap(blocks[i + 1].before), "author:");
        if (std::find(authors.begin(), authors.end(), author) == authors.end()) authors.push_back(author);
    }
    if (findings.error_count() > 0) throw BadFile(path.string(), findings.located_in(source));

    std::string name = tagged(blocks.front().before, "collection:");
    if (name.empty()) name = tagged(blocks.front().before, "title:");
    pack.details.name = Text::plain(name.empty() ? printable(path.stem().string()) : name);
    std::erase(authors, "");
    if (!authors.empty()) pack.details.author = Text::plain(fmt::format("{}", fmt::join(authors, ", ")));
    set_format(pack, kFormat2);
    return pack;
}

}  // namespace granary
