#pragma once

#include "engine/core/random.hpp"
#include "game/level/generator.hpp"
#include "game/world/score.hpp"
#include "game/world/world.hpp"
#include "tests/support/side_levels.hpp"

namespace granary {

/// One for each format. If one changes, so have its rules or the generators, and stored recordings no longer replay.
inline constexpr std::array<std::uint64_t, kNewestFormat> kPinnedHashes{0xCAE1D99D0E590F18U, 0xA8709971C181012EU};

inline void add_random_play(engine::Hash& hash, const Level& level, engine::Random& random) {
    World world(make_stage(level));
    for (Input input; world.outcome == Outcome::unfinished;) {
        if (random.below(9) == 0) input.keys = static_cast<std::uint8_t>(random.below(64));
        step(world, input);
        hash.add(world.mouse.box.left()).add(world.mouse.box.top()).add(world.grain).add(world.beaten).add(world.keys);
        world.actors.each(
            [&](engine::Handle /*handle*/, const Actor& actor) { hash.add(actor.box.left()).add(actor.box.top()); });
    }
    hash.add(keyword(world.outcome)).add(world.ticks).add(score_of(world).total());
}

inline void add_creature_objects(Level& level, engine::Random& random) {
    const bool is_maze = level.view == View::maze;
    level.map.area().each([&](Cell cell) {
        const Object creature{cell,
                              is_maze ? Tile::cat : Tile::turtle,
                              {{Property::facing, random.below(2) == 0 ? Direction::left : Direction::right}}};
        if (random.below(40) == 0 && can_stand_on(creature.kind, level.map[cell], level.view))
            level.objects.push_back(creature);
    });
}

inline void add_step_rules(engine::Hash& hash, engine::Random& random) {
    for (int trial = 0; trial < 200; ++trial) {
        Level level;
        level.format = kFormat2;
        level.seconds = 10;
        level.need = {trial % 2, trial % 3};
        level.map = Map(10, 8, Tile::road);
        const std::string_view tiles = trial % 2 == 0 ? "##SS__pqPQl[]w%:*~xX" : "##SS_pqPQl[]w%bbC^";
        for (Tile& tile : level.map.tiles()) {
            if (random.below(3) == 0) tile = static_cast<Tile>(tiles[random.next() % tiles.size()]);
        }
        level.map[{3, 3}] = Tile::granary;
        level.map[{5, 4}] = Tile::mouse;
        level.map[{5, 5}] = Tile::plate_p;
        level.map[{6, 4}] = Tile::plate_q;
        if (trial % 4 < 2) level.map[{0, 0}] = Tile::tom;
        add_random_play(hash, level, random);
    }
}

inline void add_moving_parts(engine::Hash& hash, engine::Random& random) {
    for (int trial = 0; trial < 200; ++trial) {
        Level level = strewn_side_level(random, {18, 8}, "###%%__||sl[]:1mftB!", 4, 3);
        if (trial % 4 == 0 && level.map[{4, 0}] == Tile::road) level.map[{4, 0}] = Tile::tom;
        add_random_play(hash, level, random);
    }
}

/// Random keys on a maze from every generator and among every tile, with every position on the way. No enum's order
/// bears on it.
inline std::uint64_t hash_of_long_run(Format format) {
    engine::Hash hash;
    engine::Random random(2026);
    for (int maze = 0; maze < 20; ++maze) {
        Level level;
        level.format = format;
        level.seconds = 60;
        level.map =
            generate_maze({7 + maze, 20 - (maze / 2), cycled(Algorithm{}, maze), {maze * 30'000L}}, random.next());
        for (Tile& tile : level.map.tiles()) {
            if (tile == Tile::road && random.below(5) == 0) tile = Tile::grain;
        }
        hash.add(all_tiles_text(level.map));

        add_random_play(hash, level, random);
    }
    for (int trial = 0; trial < 200; ++trial) {
        Level level;
        level.format = format;
        level.view = cycled(View{}, trial);
        level.seconds = 10;
        level.map = Map(18, 10, Tile::road);
        // Spelt out, so that a new row in the tile table leaves the hash alone.
        const std::string_view tiles = level.view == View::maze ? "##*+xyzXYZ^C~" : "##*+xyzXYZ^/\\=HB?mfgt!";
        for (Tile& tile : level.map.tiles()) {
            if (random.below(4) == 0) tile = static_cast<Tile>(tiles[random.next() % tiles.size()]);
        }
        level.map[{0, 0}] = Tile::granary;
        level.map[{9, 1}] = Tile::mouse;
        level.map[{9, 2}] = level.map[{3, 3}] = level.view == View::maze ? Tile::burrow_1 : Tile::checkpoint;
        if (format >= kFormat2) add_creature_objects(level, random);
        add_random_play(hash, level, random);
    }
    if (format >= kFormat2) {
        add_step_rules(hash, random);
        add_moving_parts(hash, random);
    }
    return hash.value();
}

}  // namespace granary
