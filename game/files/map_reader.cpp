#include "game/files/map_reader.hpp"

#include <algorithm>
#include <map>

#include "game/files/yaml_mistakes.hpp"
#include "game/level/limit_messages.hpp"
#include "game/level/limits.hpp"
#include "game/level/words.hpp"

namespace granary {
namespace {

using Style = YamlNode::Style;

struct Row {
    std::string_view tiles;
    std::size_t start;  // in the source
};

class MapReader {
public:
    MapReader(const YamlNode& value, View view, const SourceText& source, Findings& findings)
        : value_(value), view_(view), source_(source), findings_(findings) {}

    Map read(const YamlNode& key) {
        const std::size_t errors_before = findings_.error_count();
        const auto failed = [&] { return findings_.error_count() > errors_before; };
        if (!is_written_as_rows()) {
            findings_.error(key.start, {"map.needs-bar"});
            return {};
        }
        collect_rows();
        if (!failed()) report_rows_lost_as_comments();
        if (!failed() && rows_.empty()) findings_.error(key.start, {"map.empty"});
        if (failed()) return {};

        const std::size_t width = commonest_width();
        for (const Row& row : rows_) check_row(row, width);
        if (failed()) return {};

        Map map(static_cast<int>(width), static_cast<int>(rows_.size()), Tile::road);
        Tile* tile = map.tiles().data();
        for (const Row& row : rows_) {
            tile = std::transform(row.tiles.begin(), row.tiles.end(), tile,
                                  [](char c) { return c == ' ' ? Tile::road : static_cast<Tile>(c); });
        }
        return map;
    }

private:
    /// Without `|`, YAML joins lines or drops them. Only a map on the field's own line is safe from that.
    bool is_written_as_rows() const {
        if (value_.kind != YamlNode::Kind::scalar) return false;
        if (value_.style == Style::literal) return true;
        const std::string_view written = source_.text().substr(value_.start, value_.end - value_.start);
        if (value_.style == Style::folded) {  // as programs write wide maps, with an empty line after each row
            return trim(value_.text).find('\n') != std::string_view::npos || split_lines(written).size() <= 2;
        }
        if (value_.style == Style::quoted) {
            return written.find('\n') == std::string_view::npos || value_.text.find('\n') != std::string::npos;
        }
        const std::size_t line = source_.line_start(value_.start);
        return written.find('\n') == std::string_view::npos &&
               !trim(source_.text().substr(line, value_.start - line)).empty();
    }

    std::size_t place(const Row& row, std::size_t x) const {
        return value_.style == Style::literal ? row.start + x : value_.start;
    }

    void collect_rows() {
        std::size_t line = value_.style == Style::literal ? source_.next_line_start(value_.start) : 0;
        for (std::string_view rest = trim_end(value_.text); !rest.empty();) {
            const std::string_view whole = rest.substr(0, rest.find('\n'));
            rest.remove_prefix(std::min(whole.size() + 1, rest.size()));
            Row row{trim_end(whole), 0};
            if (value_.style == Style::literal) {
                row.start = line + std::max(source_.rest_of_line(line).size(), row.tiles.size()) - row.tiles.size();
                line = source_.next_line_start(line);
            }
            if (row.tiles.empty() && rows_.empty()) continue;
            if (rows_.size() == limits::kSide || count_characters(row.tiles) > limits::kSide) {
                findings_.error(place(row, 0), map_too_large());
                return;
            }
            rows_.push_back(row);
        }
    }

    /// A row of walls that is indented too little ends the map, and YAML takes it and the rest for comments.
    void report_rows_lost_as_comments() {
        std::size_t line = source_.next_line_start(value_.end);
        const std::size_t unbroken = line;
        while (line < source_.text().size() && source_.rest_of_line(line).empty()) line = source_.next_line_start(line);
        const std::string_view next = trim(source_.rest_of_line(line));
        if (!next.starts_with('#') || !looks_like_map_row(next)) return;

        const std::size_t width = rows_.empty() ? next.size() : rows_.back().tiles.size();
        const bool as_wide = next.size() > 1 && next.size() + 1 >= width && next.size() <= width + 1;
        const bool has_road = next.find_first_of(".MG") != std::string_view::npos && !next.starts_with("# ");
        if (has_road || (as_wide && line == unbroken)) findings_.error(source_.offset_of(next), {"map.misindented"});
    }

    /// So that the odd row is the one blamed, even if it is the first.
    std::size_t commonest_width() const {
        std::map<std::size_t, int> rows_by_width;
        std::size_t commonest = count_characters(rows_.front().tiles);
        for (const Row& row : rows_) {
            const std::size_t width = count_characters(row.tiles);
            if (++rows_by_width[width] > rows_by_width[commonest]) commonest = width;
        }
        return commonest;
    }

    void check_row(const Row& row, std::size_t width) {
        if (row.tiles.starts_with(' ')) {
            findings_.error(place(row, 0), {"map.starts-with-space"});
            return;
        }
        bool has_unknown_tile = false;
        for (std::size_t x = 0; x < row.tiles.size() && !has_unknown_tile; ++x) {
            const TileInfo* const tile = find_tile(row.tiles[x] == ' ' ? '.' : row.tiles[x]);
            has_unknown_tile = tile == nullptr || !tile->in_view(view_);
            if (has_unknown_tile) {
                findings_.error(place(row, x), unknown_tile(first_characters(row.tiles.substr(x), 1)));
            } else if (tile->tile == Tile::mouse && ++mice_ > 1) {
                findings_.error(place(row, x), {"map.second-mouse"});
            }
        }
        const std::size_t length = count_characters(row.tiles);
        if (length != width && row.tiles.find('\t') == std::string_view::npos) {
            findings_.error(place(row, first_characters(row.tiles, width).size()),
                            {"map.uneven", {{"count", length}, {"width", width}}});
        }
    }

    Message unknown_tile(std::string_view character) const {
        if (character == "\t") return {"map.tab"};
        std::string known;
        for (const TileInfo& tile : kTiles) {
            if (tile.in_view(view_)) (known += known.empty() ? "" : " ") += static_cast<char>(tile.tile);
        }
        return {"map.unknown-tile", {{"tile", character}, {"tiles", known}}};
    }

    const YamlNode& value_;
    View view_;
    const SourceText& source_;
    Findings& findings_;
    std::vector<Row> rows_;
    int mice_ = 0;
};

}  // namespace

Map read_map(const YamlNode& key, const YamlNode& value, View view, const SourceText& source, Findings& findings) {
    return MapReader(value, view, source, findings).read(key);
}

}  // namespace granary
