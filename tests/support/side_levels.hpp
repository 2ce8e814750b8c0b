#pragma once

#include "engine/core/random.hpp"
#include "game/level/stage.hpp"

namespace granary {

inline Object lift_object(Cell from, Cell to, int width, int seconds) {
    return {from,
            Fixture::lift,
            {{Property::to, to}, {Property::width, width}, {Property::seconds, Decimal{seconds * Decimal::kOne}}}};
}

inline Level side_level(Map map, Objects objects = {}) {
    Level level;
    level.format = kFormat2;
    level.view = View::side;
    level.seconds = kNoTimeLimit;
    level.map = std::move(map);
    level.objects = std::move(objects);
    return level;
}

/// Strewn with those tiles, one in so many, and with up to so many lifts. It can be played.
inline Level strewn_side_level(engine::Random& random, Cell size, std::string_view tiles, int one_in, int lifts) {
    Level level = side_level(Map(size.x, size.y, Tile::road));
    level.seconds = 10;
    const auto any_cell = [&] { return Cell{random.below(size.x), random.below(size.y)}; };
    for (Tile& tile : level.map.tiles()) {
        if (random.below(one_in) == 0) tile = static_cast<Tile>(tiles[random.next() % tiles.size()]);
    }
    level.map[{size.x - 1, random.below(size.y)}] = Tile::granary;
    level.map[{1, size.y - 2}] = Tile::mouse;
    level.map[{1, size.y - 1}] = Tile::wall;
    const Census census(level.map);
    for (Tile& tile : level.map.tiles()) {
        if ((is_burrow(tile) && census[tile] != 2) || (tile == Tile::tom && census[tile] > 1)) tile = Tile::road;
    }
    for (; lifts > 0; --lifts) {
        const Cell from = any_cell();
        const Cell to = any_cell();
        const int width = random.between(1, 3);
        level.objects.push_back(lift_object(from, to, width, random.between(1, 3)));
        if (unplayable_reason(level)) level.objects.pop_back();
    }
    return level;
}

}  // namespace granary
