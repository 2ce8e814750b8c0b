#pragma once

#include <limits>
#include <optional>

#include "game/world/world.hpp"

namespace granary {

/// Says how far a world is from where a search is heading.
class Heuristic {
public:
    Heuristic() = default;
    Heuristic(const Heuristic&) = delete;
    Heuristic& operator=(const Heuristic&) = delete;
    virtual ~Heuristic() = default;

    /// Nothing where there is no way.
    virtual std::optional<int> ticks_from(const World& world) = 0;

    /// The same, but very many where a piece that doesn't keep to the walls may open a way that this can't see.
    std::optional<int> ticks_to_go(const World& world) {
        constexpr int far_off = 1 << 20;
        const auto ticks = ticks_from(world);
        return ticks || world.stage->assumptions.keeps_walls ? ticks : std::optional(far_off);
    }

protected:
    static constexpr int kNoWay = std::numeric_limits<int>::max();
};

/// The keys that lie somewhere in the stage.
inline Keys keys_in(const Stage& stage) {
    Keys keys = 0;
    for (const Tile key : kKeyTiles) keys |= stage.census[key] > 0 ? key_given_by(key) : Keys{0};
    return keys;
}

}  // namespace granary
