#pragma once

#include <algorithm>
#include <variant>

#include "game/world/actors/kind.hpp"

namespace granary {

/// A body, and the state of one of `Kinds`, whose rules it follows.
template <class... Kinds>
struct BasicActor : Body {
    std::variant<Kinds...> kind;

    /// Whether each creature of the tile table is among `Kinds`.
    static constexpr bool has_every_creature() {
        return std::all_of(kTiles.begin(), kTiles.end(), [](const TileInfo& row) {
            return row.role != Role::creature || (spawns_from<Kinds>(row.tile) || ...);
        });
    }

    /// The creature of that tile, as it stands in the cell before it has moved.
    static BasicActor standing(Tile tile, Cell cell, Direction facing) {
        BasicActor actor;
        const auto consider = [&]<class Kind>(Kind fresh) {
            if constexpr (kCanSpawn<Kind>) {
                if (tile == Kind::kSpawnTile) actor = {{standing_in(cell, Kind::kSize), facing}, fresh};
            }
        };
        (consider(Kinds{}), ...);
        return actor;
    }

    static BasicActor spawned(const Spawn& spawn, const Environment& world) {
        const Cell cell = world.stage->map.cell_of(spawn.place);
        BasicActor actor = standing(spawn.tile, cell, {});
        actor.facing = spawn.facing.value_or(
            std::visit([&](const auto& own) { return own.first_facing(cell, world); }, actor.kind));
        return actor;
    }

    template <class Kind>
    bool is() const {
        return std::holds_alternative<Kind>(kind);
    }

    Traits traits() const {
        return std::visit([this](const auto& own) { return own.traits(*this); }, kind);
    }

    Fate step(Environment& world, Events& events) {
        const Vec before = box.corner;
        const Fate fate = std::visit([&](auto& own) { return own.step(*this, world, events); }, kind);
        moved = box.corner - before;
        return fate;
    }

    Fate stomped(Environment& world, Events& events) {
        return std::visit([&](auto& own) { return this->meet(own.stomped(*this, world, events)); }, kind);
    }

    void pushed(Environment& world, Events& events) {
        std::visit([&](auto& own) { own.pushed(*this, world, events); }, kind);
    }

    friend bool operator==(const BasicActor&, const BasicActor&) = default;

private:
    template <class Kind>
    static constexpr bool kCanSpawn = requires { Kind::kSpawnTile; };

    template <class Kind>
    static constexpr bool spawns_from(Tile tile) {
        if constexpr (kCanSpawn<Kind>) return tile == Kind::kSpawnTile;
        return false;
    }

    static Fate meet(Fate fate) { return fate; }
    Fate meet(const std::variant<Kinds...>& next_kind) {
        kind = next_kind;
        return Fate::stays;
    }
};

}  // namespace granary
