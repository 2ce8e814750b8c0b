#pragma once

#include "game/world/maze/moves.hpp"
#include "tests/support/levels.hpp"

namespace granary {

inline Move move_named(char letter) { return static_cast<Move>(std::string_view("RDLUW").find(letter)); }

inline Level puzzle_from(std::string_view rows, Need need = {}) {
    Level level = level_from(rows, kNoTimeLimit);
    level.format = kFormat2;
    level.need = need;
    if (!find_first(level.map, Tile::granary)) level.aim = Aim::plates;
    return level;
}

inline World after_moves(const Level& level, std::string_view moves) {
    World world(make_stage(level));
    for (const char letter : moves) play_move(world, move_named(letter));
    return world;
}

/// As rows with a space between them, with what has moved drawn over the tiles as they now are.
inline std::string picture_of(const World& world) {
    std::string rows;
    world.stage->map.area().each([&](Cell cell) {
        if (cell.x == 0 && cell.y > 0) rows += ' ';
        rows += world.pieces.tom_target == cell     ? 'T'
                : cell == world.last_centre         ? 'M'
                : world.has_sack(cell)              ? 'S'
                : world.pieces.baits.contains(cell) ? 'b'
                                                    : static_cast<char>(world.tile_at(cell));
    });
    return rows;
}

/// Small, and crowded with those tiles. It may be unplayable.
inline Level random_puzzle(engine::Random& random, std::string_view tiles) {
    const int width = random.between(4, 6);
    const int height = random.between(3, 4);
    Level level = puzzle_from("MG");
    level.map = random_map(random, width, height, 8);
    for (int pieces = random.between(3, 8); pieces > 0; --pieces) {
        Tile& tile = level.map.tiles()[random.next() % level.map.tiles().size()];
        if (tile == Tile::road) tile = static_cast<Tile>(tiles[random.next() % tiles.size()]);
    }
    const Census census(level.map);
    if (census[Tile::plate_p] > 0 && random.below(3) == 0) {
        level.aim = Aim::plates;
        level.map[find_first(level.map, Tile::granary).value()] = Tile::sack;
    } else {
        level.need.sacks = random.below(std::min(2, census[Tile::sack]) + 1);
        level.need.grain = random.below(census[Tile::grain] + 1);
    }
    return level;
}

}  // namespace granary
