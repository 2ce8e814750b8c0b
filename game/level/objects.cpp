#include "game/level/objects.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/level/lift_path.hpp"

namespace granary {
namespace {

struct Flipping {
    Flip flip;
    Area area;

    void operator()(Direction& direction) const {
        if ((offset(direction).x != 0) == (flip == Flip::across)) direction = opposite(direction);
    }
    void operator()(Text& /*text*/) const {}
    void operator()(Cell& cell) const { cell = flipped(cell, flip, area); }
    void operator()(int& /*tiles*/) const {}
    void operator()(Decimal& /*seconds*/) const {}
    void operator()(Tile& /*content*/) const {}
    void operator()(Decor& /*look*/) const {}
};

struct FitsView {
    View view;

    bool operator()(Direction direction) const { return view == View::maze || offset(direction).x != 0; }
    bool operator()(const auto& /*value*/) const { return true; }
};

struct PlayText {
    std::string operator()(Direction direction) const { return keyword(direction); }
    std::string operator()(const Text& text) const { return text.in("en"); }
    std::string operator()(Cell cell) const { return fmt::format("{},{}", cell.x, cell.y); }
    std::string operator()(int tiles) const { return std::to_string(tiles); }
    std::string operator()(Decimal seconds) const { return std::to_string(seconds.millionths); }
    std::string operator()(Tile content) const { return name_of(content); }
    std::string operator()(Decor look) const { return keyword(look); }
};

}  // namespace

std::vector<ObjectKind> kinds_in(View view) {
    std::vector<ObjectKind> kinds;
    for (const TileInfo& row : kTiles) {
        if (row.in_view(view)) kinds.emplace_back(row.tile);
    }
    for (const FixtureInfo& row : kFixtures) {
        if (includes(row.views, view)) kinds.emplace_back(row.fixture);
    }
    return kinds;
}

std::string name_of(ObjectKind kind) {
    if (const auto* const fixture = std::get_if<Fixture>(&kind)) return std::string(info(*fixture).name);
    const TileInfo& tile = info(std::get<Tile>(kind));
    const auto namesakes =
        std::count_if(kTiles.begin(), kTiles.end(), [&](const TileInfo& row) { return row.name == tile.name; });
    return namesakes == 1 ? std::string(tile.name)
                          : lower_case(fmt::format("{}-{}", tile.name, static_cast<char>(tile.tile)));
}

std::optional<ObjectKind> kind_named(std::string_view name) {
    static const auto by_name = [] {
        std::map<std::string, ObjectKind> kinds;
        for (const View view : {View::maze, View::side}) {
            for (const ObjectKind kind : kinds_in(view)) kinds.emplace(name_of(kind), kind);
        }
        return kinds;
    }();
    const auto found = by_name.find(lower_case(name));
    return found == by_name.end() ? std::nullopt : std::optional(found->second);
}

bool is_in_view(ObjectKind kind, View view) {
    return includes(std::visit([](auto own) { return info(own).views; }, kind), view);
}

std::vector<Direction> facings_in(View view) {
    std::vector<Direction> facings;
    std::copy_if(kDirections.begin(), kDirections.end(), std::back_inserter(facings), FitsView{view});
    return facings;
}

Object new_fixture(Fixture fixture, Cell at, const Area& area) {
    constexpr Cell first_path{4, 0};
    Object object{at, fixture};
    if (fixture == Fixture::lift) object.properties.emplace(Property::to, area.nearest(at + first_path));
    return object;
}

Object flipped(Object object, Flip flip, const Area& area) {
    object.at = flipped(object.at, flip, area);
    for (auto& property : object.properties) std::visit(Flipping{flip, area}, property.second);
    if (flip != Flip::across || object.kind != ObjectKind(Fixture::lift)) return object;
    // A lift's places are those of its left end, which is now the other one.
    const int beyond = std::min(LiftPath::of(object).width - 1, object.at.x - area.first.x);
    return moved(std::move(object), {-beyond, 0});
}

Object moved(Object object, Cell by) {
    object.at = object.at + by;
    for (auto& property : object.properties) {
        if (Cell* const cell = std::get_if<Cell>(&property.second)) *cell = *cell + by;
    }
    return object;
}

Objects in_view(Objects objects, View view) {
    std::erase_if(objects, [view](const Object& object) { return !is_in_view(object.kind, view); });
    for (Object& object : objects)
        std::erase_if(object.properties,
                      [view](const auto& property) { return !std::visit(FitsView{view}, property.second); });
    return objects;
}

bool can_stand_on(ObjectKind kind, Tile tile, View view) {
    if (tile == Tile::road || kind == ObjectKind(tile)) return true;
    if (kind == ObjectKind(Fixture::decor) && view == View::maze && tile == Tile::wall) return true;
    if (kind == ObjectKind(Tile::sack)) return bears_sack(tile);
    const engine::Shape shape = info(tile).shape_in(view);
    const bool has_room = shape == engine::Shape::open || shape == engine::Shape::platform;
    if (std::holds_alternative<Fixture>(kind)) return has_room;
    // Tiles act when the mouse comes to them, which it wouldn't to the one that it starts on.
    const bool acts_on_arrival = tile == Tile::granary || is_burrow(tile) || info(tile).role == Role::pickup;
    return is_mover(kind) && has_room && !is_mover(tile) && (is_creature(kind) || !acts_on_arrival);
}

std::string play_text(const Objects& objects) {
    std::vector<std::string> entries;
    for (const Object& object : objects) {
        std::string properties;
        for (const auto& property : object.properties) {
            const PropertyInfo& row = info(property.first);
            if (row.changes_play)
                properties += fmt::format(" {}={}", row.name, std::visit(PlayText{}, property.second));
        }
        if (object.kind != ObjectKind(Fixture::sign) && object.kind != ObjectKind(Fixture::decor))
            entries.push_back(fmt::format("{},{} {}{};", object.at.x, object.at.y, name_of(object.kind), properties));
    }
    std::sort(entries.begin(), entries.end());
    std::string text;
    for (const std::string& entry : entries) text += entry;
    return text;
}

}  // namespace granary
