#pragma once

#include "engine/core/random.hpp"
#include "game/level/generator.hpp"
#include "game/world/score.hpp"
#include "game/world/world.hpp"

namespace granary {

/// If this changes, so have the rules or the generators, and stored recordings no longer replay.
inline constexpr std::uint64_t kPinnedHash = 0xD6AD69348B5F1CFAU;

/// Random keys on a maze from every generator, with every position and event on the way.
inline std::uint64_t hash_of_long_run() {
    engine::Hash hash;
    engine::Random random(2026);
    for (int maze = 0; maze < 20; ++maze) {
        Level level;
        level.seconds = 60;
        level.map =
            generate_maze({7 + maze, 20 - (maze / 2), cycled(Algorithm{}, maze), {maze * 30'000L}}, random.next());
        for (Tile& tile : level.map.tiles()) {
            if (tile == Tile::road && random.below(5) == 0) tile = Tile::grain;
        }
        hash.add(all_tiles_text(level.map));

        World world(make_stage(level));
        for (Input input; world.outcome == Outcome::unfinished;) {
            if (random.below(9) == 0) input.keys = static_cast<std::uint8_t>(random.below(64));
            for (const Event& event : step(world, input)) hash.add(static_cast<int>(event.kind));
            hash.add(world.mouse.box.left()).add(world.mouse.box.top()).add(world.grain);
        }
        hash.add(score_of(world).total());
    }
    return hash.value();
}

}  // namespace granary
