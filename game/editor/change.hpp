// What can be done to a pack. Each change holds what it will swap in, so making it a second time undoes it.
#pragma once

#include <variant>

#include "game/level/level.hpp"

namespace granary {

struct PaintTiles {
    struct Dab {
        std::uint32_t place;
        Tile tile;
    };
    std::size_t level;
    std::vector<Dab> dabs{};
};

/// Moves the map's edges. Whatever falls outside must be `filler` already, so nothing of it needs keeping.
struct Reframe {
    std::size_t level;
    Area frame;
    Tile filler;
};

struct SwapMap {
    std::size_t level;
    Map map;
};

struct SwapSettings {
    std::size_t level;
    Level settings;  ///< all but the map and the objects
};

struct SwapObjects {
    std::size_t level;
    Objects objects;
};

struct SwapFormat {
    Format format;
};

struct SwapDetails {
    PackDetails details;
};

/// Inserts the level that it holds or, holding none, takes one out.
struct ShelveLevel {
    std::size_t position;
    std::optional<Level> held;
};

struct SwapLevels {
    std::size_t one;
    std::size_t other;
};

using Change = std::variant<PaintTiles, Reframe, SwapMap, SwapSettings, SwapObjects, SwapFormat, SwapDetails,
                            ShelveLevel, SwapLevels>;

void toggle(Change& change, Pack& pack);

}  // namespace granary
