#pragma once

#include <map>
#include <variant>
#include <vector>

#include "game/level/decimal.hpp"
#include "game/level/decor.hpp"
#include "game/level/keywords.hpp"
#include "game/level/text.hpp"

// Things with a place and properties, which a level lists beside its map.
namespace granary {

/// An object that no tile stands for.
enum class Fixture : std::uint8_t { sign, lift, decor };

struct FixtureInfo {
    Fixture fixture;
    std::string_view name;   ///< also of its sprite, and `tile.NAME` and `tile.NAME-help` in data/lang
    std::string_view group;  ///< its section of the editor's palette
    Views views;
    Format format;
    Assumptions assumptions{};
};

inline constexpr std::array kFixtures{FixtureInfo{Fixture::sign, "sign", "ends", Views::both, kFormat2, kStill},
                                      FixtureInfo{Fixture::lift, "lift", "pieces", Views::side, kFormat2, kConveyor},
                                      FixtureInfo{Fixture::decor, "decor", "ends", Views::both, kFormat2, kStill}};

constexpr const FixtureInfo& info(Fixture fixture) { return kFixtures[static_cast<std::size_t>(fixture)]; }

using ObjectKind = std::variant<Tile, Fixture>;

/// Every kind that the view has: the tiles in their table's order, then the fixtures.
std::vector<ObjectKind> kinds_in(View view);
/// As in a pack: "cat", "key-x", "sign".
std::string name_of(ObjectKind kind);
std::optional<ObjectKind> kind_named(std::string_view name);
bool is_in_view(ObjectKind kind, View view);

inline bool is_creature(ObjectKind kind) {
    const Tile* const tile = std::get_if<Tile>(&kind);
    return tile != nullptr && info(*tile).role == Role::creature;
}

/// Whether it leaves its cell in play, and so can stand on another tile.
inline bool is_mover(ObjectKind kind) {
    const Tile* const tile = std::get_if<Tile>(&kind);
    return tile != nullptr &&
           (*tile == Tile::mouse || info(*tile).role == Role::creature || info(*tile).role == Role::loose);
}

enum class Property : std::uint8_t { facing, text, to, width, seconds, holds, look };

/// Whatever handles properties visits this, so the compiler names every place that a new type of value needs.
/// A number is of tiles, a decimal of seconds, and a tile one that a box can hold.
using PropertyValue = std::variant<Direction, Text, Cell, int, Decimal, Tile, Decor>;

struct PropertyInfo {
    Property property;
    std::string_view name;     ///< its field in a pack, and `property.NAME` in data/lang
    PropertyValue (*blank)();  ///< a value of its type
    bool (*applies_to)(ObjectKind);
    bool changes_play;
};

template <class Value>
PropertyValue blank_of() {
    return Value{};
}

template <auto Wanted>
bool is_kind(ObjectKind kind) {
    return kind == ObjectKind(Wanted);
}

/// Reading, saving, flipping, fingerprints, the schema and the editor's dialog all work from this table.
inline constexpr std::array kProperties{
    PropertyInfo{Property::facing, "facing", blank_of<Direction>, is_creature, true},
    PropertyInfo{Property::text, "text", blank_of<Text>, is_kind<Fixture::sign>, false},
    PropertyInfo{Property::to, "to", blank_of<Cell>, is_kind<Fixture::lift>, true},
    PropertyInfo{Property::width, "width", blank_of<int>, is_kind<Fixture::lift>, true},
    PropertyInfo{Property::seconds, "seconds", blank_of<Decimal>, is_kind<Fixture::lift>, true},
    PropertyInfo{Property::holds, "holds", [] { return PropertyValue(Tile::grain); }, is_kind<Tile::grain_box>, true},
    PropertyInfo{Property::look, "look", blank_of<Decor>, is_kind<Fixture::decor>, false},
};

constexpr const PropertyInfo& info(Property property) { return kProperties[static_cast<std::size_t>(property)]; }

/// The ways that something can face in the view.
std::vector<Direction> facings_in(View view);

/// Which item of its file's list something began as, so that saving can keep that one's comments and unknown fields.
/// It is no part of the content, so all compare equal.
struct Origin {
    std::optional<std::size_t> item;
    friend bool operator==(const Origin& /*one*/, const Origin& /*other*/) { return true; }
};

struct Object {
    Cell at;
    ObjectKind kind;
    std::map<Property, PropertyValue> properties{};  ///< only those that are given
    Origin origin{};

    template <class Value>
    std::optional<Value> get(Property property) const {
        const auto found = properties.find(property);
        return found == properties.end() ? std::nullopt : std::optional(std::get<Value>(found->second));
    }

    friend bool operator==(const Object&, const Object&) = default;
};

using Objects = std::vector<Object>;

/// For objects that leave the file that they were read from.
inline void forget_origins(Objects& objects) {
    for (Object& object : objects) object.origin = {};
}

enum class Flip : std::uint8_t { across, down };

constexpr Cell flipped(Cell cell, Flip flip, const Area& area) {
    return flip == Flip::across ? Cell{area.first.x + area.last.x - cell.x, cell.y}
                                : Cell{cell.x, area.first.y + area.last.y - cell.y};
}
/// As the editor puts it down, on a map of that area.
Object new_fixture(Fixture fixture, Cell at, const Area& area);
Object flipped(Object object, Flip flip, const Area& area);
Object moved(Object object, Cell by);

/// Without the objects, and the values, that the view doesn't have.
Objects in_view(Objects objects, View view);

/// Whether the tile leaves room for that kind of object. The same tile does: the object then only gives it properties.
bool can_stand_on(ObjectKind kind, Tile tile, View view);

/// All that the objects mean for play, in a form that their order doesn't change. Empty where they mean nothing.
std::string play_text(const Objects& objects);

}  // namespace granary
