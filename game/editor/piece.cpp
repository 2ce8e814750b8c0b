#include "game/editor/piece.hpp"

#include "game/files/object_reader.hpp"
#include "game/files/yaml_text.hpp"
#include "game/level/limits.hpp"
#include "game/level/words.hpp"

namespace granary {
namespace {

constexpr std::string_view kObjectsField = "objects";

std::optional<Map> map_from_text(std::string_view text) {
    const auto rows = split_lines(trim(text));
    if (rows.empty() || std::max(rows.size(), trim(rows[0]).size()) > limits::kSide) return std::nullopt;
    Map map(static_cast<int>(trim(rows[0]).size()), static_cast<int>(rows.size()), Tile::road);
    Tile* tile = map.tiles().data();
    for (const std::string_view row : rows) {
        if (std::ssize(trim(row)) != map.width()) return std::nullopt;
        for (const char character : trim(row)) {
            const TileInfo* const found = find_tile(character == ' ' ? '.' : character);
            if (found == nullptr) return std::nullopt;
            *tile++ = found->tile;
        }
    }
    return map;
}

}  // namespace

Piece piece_of(const Map& map, const Objects& objects, const Area& area) {
    Piece piece{map.cut(area, Tile::road)};
    for (const Object& object : objects) {
        if (area.contains(object.at)) piece.objects.push_back(moved(object, Cell{} - area.first));
    }
    return piece;
}

Piece flipped(const Piece& piece, Flip flip) {
    const Area area = piece.map.area();
    Piece result = piece;
    area.each([&](Cell cell) {
        const Tile tile = piece.map[cell];
        const Tile mirrored = tile == Tile::rising ? Tile::falling : tile == Tile::falling ? Tile::rising : tile;
        result.map[flipped(cell, flip, area)] = flip == Flip::across ? mirrored : tile;
    });
    for (Object& object : result.objects) object = flipped(object, flip, area);
    return result;
}

Piece rotated(const Piece& piece, View view) {
    const auto turn = [last = piece.map.height() - 1](Cell cell) { return Cell{last - cell.y, cell.x}; };
    Piece result{Map(piece.map.height(), piece.map.width(), Tile::road), piece.objects};
    piece.map.area().each([&](Cell cell) { result.map[turn(cell)] = piece.map[cell]; });
    for (Object& object : result.objects) {
        object.at = turn(object.at);
        for (auto& property : object.properties) {
            if (Cell* const cell = std::get_if<Cell>(&property.second)) *cell = turn(*cell);
            if (Direction* const facing = std::get_if<Direction>(&property.second);
                facing != nullptr && view == View::maze)
                *facing = turned(*facing, 1);
        }
    }
    return result;
}

std::string piece_text(const Piece& piece) {
    return map_text(piece.map) +
           entry_text({std::string(kObjectsField), objects_text(piece.objects)}, {kIndentStep, "\n"});
}

std::optional<Piece> piece_from_text(std::string_view text, View view) {
    const std::size_t field = text.find(std::string(kObjectsField) + ":");
    auto map = map_from_text(text.substr(0, field));
    if (!map) return std::nullopt;
    Piece piece{std::move(*map)};
    if (field == std::string_view::npos) return piece;

    const SourceText source{std::string(text.substr(field))};
    Findings ignored;
    const auto root = parse_yaml(source, ignored);
    if (!root || root->find(kObjectsField) == nullptr) return std::nullopt;
    piece.objects = read_objects(*root->find(kObjectsField), view, piece.map.area(), source, ignored);
    forget_origins(piece.objects);
    return piece;
}

}  // namespace granary
