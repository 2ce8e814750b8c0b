#include <rapidcheck.h>

#include "game/solver/solve.hpp"
#include "game/world/replay.hpp"
#include "tests/determinism/long_run.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

World played(std::string_view rows, std::string_view keys, int seconds = 30) {
    return replay(stage_from(rows, seconds), parse_recording(keys));
}

}  // namespace

TEST_CASE("the mouse ends where the keys say") {
    struct Case {
        const char* what;
        const char* keys;
        Cell end;
    };
    const Case row =
        GENERATE(Case{"a tap moves one tile", "R1 -40", {1, 0}}, Case{"a held key runs", "R21 -40", {3, 0}},
                 Case{"a wall stops it", "R200", {6, 0}}, Case{"it turns back between tiles", "R14 L1 -40", {1, 0}},
                 Case{"a held turn is taken at the next opening", "R1 RD49 -40", {3, 2}},
                 Case{"a tap just before the opening turns", "R24 RD2 -40", {3, 1}},
                 Case{"a released turn is forgotten after a tile", "R4 RD2 R200", {6, 0}},
                 Case{"opposite keys cancel", "LR40", {0, 0}}, Case{"jump and fire do nothing", "JF40", {0, 0}});
    CAPTURE(row.what);
    const World world = played("M...... ###.### G##.###", row.keys);
    CHECK(world.mouse.cell() == row.end);
    CHECK(world.mouse.is_centred());
}

TEST_CASE("the clock starts at the first key") {
    World world(stage_from("M.G"));
    const World before = world;
    for (int tick = 0; tick < 100; ++tick) step(world, {});
    CHECK(world == before);
    CHECK(played("M.G", "-500 R20").ticks == 20);
}

TEST_CASE("a win needs time left") {
    CHECK(played("M....G", "R99", 1).outcome == Outcome::won);
    CHECK(played("M.....G", "R99", 1).outcome == Outcome::timeout);
    CHECK(score_of(played("M.....G", "R99", 1)).total() == 0);
}

TEST_CASE("the score is exact to the tick") {
    const World world = played(kFirstSteps, "U20 R40 D30");
    CHECK(world.outcome == Outcome::won);
    CHECK(world.ticks == 90);
    CHECK(score_of(world).total() == 139);                                       // 166 / 1.5 + 28.5
    CHECK(score_of(played(kFirstSteps, "R20 L20 U20 R40 D30")).total() == 106);  // 166 / (13 / 6) + 27.83, and 2 grain
    CHECK(score_of(played("MG", "R10")).total() == 131);                         // under a second counts as one
}

TEST_CASE("grain is taken at its tile's centre, and once") {
    CHECK(played("M*.G", "R9 L9").grain == 0);
    CHECK(played("M*.G", "R10 L10 R10").grain == 1);
}

TEST_CASE("under any keys the mouse stays out of walls, a copy stays equal, and the solver is not beaten") {
    CHECK(rc::check([](std::uint64_t seed) {
        engine::Random random(seed);
        Level level;
        level.map = random_map(random, 7, 6, 25);
        World world(make_stage(level));
        World copy = world;
        Recording recording;
        for (Input input; world.outcome == Outcome::unfinished;) {
            if (random.below(6) == 0) input.keys = static_cast<std::uint8_t>(random.below(16));
            if (random.below(200) == 0) copy = world;
            recording.append(input);
            if (step(world, input) != step(copy, input) || world != copy) RC_FAIL("the copy differs");
            engine::cells_under(world.mouse.box).each([&](Cell cell) {
                if (is_wall(level.map, cell)) RC_FAIL("in a wall");
            });
        }
        RC_ASSERT(replay(world.stage, parse_recording(recording_text(recording))) == world);
        if (world.outcome != Outcome::won) return;
        const Verdict verdict = solve(world.stage);
        RC_ASSERT(verdict.status == Status::winnable);
        RC_ASSERT(verdict.ticks <= world.ticks);
    }));
}

TEST_CASE("a long run has its pinned hash in every format") {
    Format format = kFormat1;
    for (const std::uint64_t pinned : kPinnedHashes) CHECK(hash_of_long_run(format++) == pinned);
}

TEST_CASE("recordings are read as people type them") {
    CHECK(recording_text(parse_recording(" -3 r16\n-4\tJR10 RJ2 ")) == "R16 -4 RJ12");
    CHECK(parse_recording("seed=7 R1").seed == 7U);
    const char* const bad = GENERATE("R", "16", "Q4", "R0", "R99999999999999999999", "R1 seed=2", "seed=x");
    CHECK_THROWS_AS(parse_recording(bad), BadRecording);
}

}  // namespace granary
