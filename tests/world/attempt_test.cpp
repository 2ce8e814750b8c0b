#include "game/world/attempt.hpp"

#include <rapidcheck.h>

#include "game/world/replay.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/testing.hpp"

namespace granary {

TEST_CASE("a rewind gives exactly the earlier state, also out of a defeat, and the recording still replays") {
    CHECK(rc::check([](std::uint64_t seed, bool is_side) {
        engine::Random random(seed);
        const SharedStage stage = make_stage(random_level(random, is_side ? View::side : View::maze, 14, 9));
        Attempt attempt(stage);
        std::vector<World> history{attempt.world()};
        Input input;
        for (int turn = 0; turn < 800; ++turn) {
            if (random.below(8) == 0) input.keys = static_cast<std::uint8_t>(random.below(64));
            attempt.step(input);
            if (attempt.world().ticks == std::ssize(history)) history.push_back(attempt.world());
            if (!attempt.is_over() && random.below(150) != 0) continue;
            const int tick = random.between(0, attempt.world().ticks);
            attempt.rewind_to(tick);
            history.erase(history.begin() + tick + 1, history.end());
            RC_ASSERT(attempt.world() == history.back());
        }
        RC_ASSERT(replay(stage, parse_recording(recording_text(attempt.recording()))) == attempt.world());
        const Way way = way_of(World(stage), attempt.recording(), Budget::unlimited());
        RC_ASSERT(way.cells == attempt.trail().cells);
        RC_ASSERT(way.steps == attempt.trail().steps);
    }));
}

TEST_CASE("an hour without a time limit rewinds to its start, and keeps under 20 MiB", "[slow]") {
    Level level = level_from("M.C#G ##### ..C.. ..C.. ..C..");
    level.map = level.map.cut({{0, 0}, {999, 999}}, Tile::grain);
    Area{{0, 0}, {5, 5}}.each(
        [&](Cell cell) { level.map[cell] = cell.x == 5 || cell.y == 5 ? Tile::wall : level.map[cell]; });
    level.map[{2, 0}] = Tile::road;
    Attempt attempt(make_stage(level), Attempt::Clock::untimed);
    const World start = attempt.world();
    engine::Random random(1);
    while (attempt.world().ticks < 3600 * rules::kTicksPerSecond && !attempt.is_over())
        attempt.step({static_cast<std::uint8_t>(random.below(16))});
    CHECK_FALSE(attempt.is_over());
    CHECK(attempt.is_assisted());
    CHECK(attempt.bytes() < std::size_t{20} << 20U);
    attempt.rewind_to(0);
    CHECK((attempt.world() == start));
}

}  // namespace granary
