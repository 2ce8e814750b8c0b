#include <rapidcheck.h>

#include <set>

#include "engine/core/random.hpp"
#include "engine/core/tile_sweep.hpp"
#include "game/world/replay.hpp"
#include "game/world/score.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/testing.hpp"
#include "tests/world/trajectory.hpp"

namespace granary {
namespace {

/// The rows get air above them, and a granary out of the way.
SharedStage barn(const std::string& rows) {
    Level level = level_from(rows);
    level.view = View::side;
    level.map = under_sky(level.map);
    level.map[{0, 0}] = Tile::granary;
    return make_stage(level);
}

World ran(const std::string& rows, std::string_view keys) { return replay(barn(rows), parse_recording(keys)); }

template <class Kind>
int count_of(const World& world) {
    int count = 0;
    world.actors.each([&](engine::Handle /*handle*/, const Actor& actor) { count += actor.is<Kind>() ? 1 : 0; });
    return count;
}

/// Whether running right with one full jump, at any moment, ends on the ground of the last column.
bool some_jump_gets_across(const std::string& rows) {
    const SharedStage stage = barn(rows);
    for (int run_up = 1; run_up < 60; ++run_up) {
        const World end = replay(stage, parse_recording("R" + std::to_string(run_up) + " RJ60 R60"));
        if (end.mouse.is_grounded && end.mouse.cell().x == stage->map.width() - 1) return true;
    }
    return false;
}

}  // namespace

TEST_CASE("the mouse goes where the keys say, from the side") {
    struct Case {
        const char* what;
        const char* rows;
        const char* keys;
        const char* path;
    };
    const Case row = GENERATE(
        Case{"it runs, and a wall stops it", "M..# ####", "R60", "0,0 1,0 2,0 unfinished"},
        Case{"it stops within half a tile", "M.... #####", "R11 -60", "0,0 1,0 unfinished"},
        Case{"a pit is the end", "M... #...", "R90", "0,0 1,0 caught"},
        Case{"a tap is a low jump", "M# ##", "RJ1 R60", "1,-1 unfinished"},
        Case{"a tap climbs no wall of two", ".# M# ##", "RJ1 R60", "0,1 unfinished"},
        Case{"a held jump does", ".# M# ##", "RJ20 R60", "1,-1 unfinished"},
        Case{"a jump just after a ledge counts", "M..... #....#", "R16 RJ40 R30", "0,0 1,0 5,0 unfinished"},
        Case{"a later one doesn't", "M..... #....#", "R20 RJ40 R30", "0,0 1,0 caught"},
        Case{"it fits a gap of one", "..#. M... ####", "R60", "0,1 1,1 2,1 3,1 unfinished"},
        Case{"a plank is jumped through from below", "= . M #", "J30 -40", "0,-1 unfinished"},
        Case{"and dropped through with Down", "M = . #", "R1 D5 -40", "0,0 0,2 unfinished"},
        Case{"a ladder is climbed, and its top stood on", "H# H# H# H# H# M# ##", "J5 U90 R20", "0,-1 1,-1 unfinished"},
        Case{"a door stops it", "MX. ###", "R60", "0,0 unfinished"},
        Case{"its key opens it", "MxX. ####", "R60", "0,0 1,0 2,0 3,0 unfinished"},
        Case{"a trap catches it", "M.^. ####", "R60", "0,0 1,0 caught"});
    CAPTURE(row.what);
    CHECK(Trajectory(barn(row.rows), row.keys).footholds == row.path);
}

TEST_CASE("a jump climbs three tiles but not five, and crosses four but not eight") {
    CHECK(some_jump_gets_across("....# ....# M...# #####"));
    CHECK_FALSE(some_jump_gets_across("....# ....# ....# ....# M...# #####"));
    CHECK(some_jump_gets_across("M....... ###....#"));
    CHECK_FALSE(some_jump_gets_across("M........... ###........#"));
}

TEST_CASE("a jump pressed just before landing is kept for five ticks") {
    int landing = 1;
    while (!ran("M . . #", "R1 -" + std::to_string(landing)).mouse.is_grounded) ++landing;
    const auto jumps = [&](int early) {
        return !ran("M . . #", "R1 -" + std::to_string(landing - early) + " J14").mouse.is_grounded;
    };
    CHECK(jumps(rules::kJumpBufferTicks));
    CHECK_FALSE(jumps(rules::kJumpBufferTicks + 1));
}

TEST_CASE("a head that just clips a corner is nudged round it") {
    CHECK(ran(".# .. M. ##", "R5 -9 J20").mouse.cell().y < kSky);
    CHECK(ran(".# .. M. ##", "R9 -9 J20").mouse.cell().y > kSky);
}

TEST_CASE("slopes are run at full pace, up and down, without leaving the ground") {
    const Direction way = GENERATE(Direction::right, Direction::left);
    World world(barn(way == Direction::right ? R"(..../\..../#\..... M../##\/\/###\.... ##################)"
                                             : R"(..../\..../#\..... .../##\/\/###\...M ##################)"));
    for (int tick = 0; tick < 135; ++tick) {
        step(world, {Input::key_of(way)});
        CAPTURE(tick);
        REQUIRE(world.mouse.is_grounded);
        if (tick > 6) REQUIRE(std::abs(world.mouse.moved.x) == rules::kRunSpeed);
    }
    const World still = ran(R"(.../# M./## #####)", "R22 -20");
    CHECK(still.mouse.box == ran(R"(.../# M./## #####)", "R22 -200").mouse.box);
}

TEST_CASE("a mushroom makes the mouse big, but only once there is room") {
    CHECK(ran("Mm.. ####", "R20").mouse.box.size.y == rules::kBigMouseHeight);
    const char* const tunnel = "####.. Mm.... ######";
    CHECK(ran(tunnel, "R20").mouse.box.size.y == rules::kMouseSize.y);
    CHECK(ran(tunnel, "R90").mouse.box.size.y == rules::kBigMouseHeight);
}

TEST_CASE("a hit shrinks a big mouse and shields it for two seconds") {
    const World hit = ran("Mm^ ###", "R30");
    CHECK(hit.runner.power == Power::small);
    CHECK(ran("Mm^ ###", "R120").outcome == Outcome::unfinished);
    CHECK(ran("Mm^ ###", "R150").outcome == Outcome::caught);
}

TEST_CASE("embers bounce, beat a creature and burst") {
    const std::string rows = GENERATE("Mf......t# ##########", "Mf......g# ##########");
    const World world = ran(rows, "R10 F1 -10 F1 -10 F1 -100");
    CHECK(world.beaten == 1);
    CHECK(world.actors.size() == 0);
    CHECK(count_of<Ember>(ran("Mm...... ########", "R10 F1")) == 0);
}

TEST_CASE("a ghost drifts after the mouse, and a stomp beats it") {
    CHECK(ran("....g M.... #####", "D400").outcome == Outcome::caught);
    const World stomped = ran("M . . g #", "D40");
    CHECK(stomped.beaten == 1);
    CHECK(stomped.outcome == Outcome::unfinished);
}

TEST_CASE("a turtle turns at walls, and catches from the side") {
    World world(barn("M#..t..# ########"));
    std::set<int> columns;
    for (int tick = 0; tick < 600; ++tick) {
        step(world, {Input::kFire});
        world.actors.each([&](engine::Handle /*handle*/, const Actor& turtle) { columns.insert(turtle.cell().x); });
    }
    CHECK(columns == std::set{2, 3, 4, 5, 6});
    CHECK(ran("M..t ####", "D200").outcome == Outcome::caught);
}

TEST_CASE("a stomp leaves a shell, whose kick beats creatures and crates and bounces back") {
    const char* const rows = ".M.........# .t....t..B.# ############";
    CHECK(count_of<Shell>(ran(rows, "F12")) == 1);
    const World kicked = ran(rows, "F8 L10 -22 R12 -70");
    CHECK(kicked.beaten == 2);
    CHECK(kicked.tile_at({9, kSky + 1}) == Tile::road);
    CHECK(ran(rows, "F8 L10 -22 R12 -200").outcome == Outcome::caught);
}

TEST_CASE("a grain box gives one grain, and only a big mouse breaks a crate") {
    CHECK(ran("? . . M #", "J20 -40 J20 -40").grain == 1);
    CHECK(ran(".B .. .. M. ##", "R30 J20").tile_at({1, kSky}) == Tile::crate);
    CHECK(ran(".B .. .. Mm ##", "R30 J20").tile_at({1, kSky}) == Tile::road);
}

TEST_CASE("a checkpoint brings the mouse back while the clock runs, and grain stays taken") {
    const World world = ran("M!*... ###...", "R60 -60");
    CHECK(world.outcome == Outcome::unfinished);
    CHECK(world.mouse.cell().x == 1);
    CHECK(world.ticks_left == (30 * rules::kTicksPerSecond) - 120);
    CHECK(world.tile_at({2, kSky}) == Tile::road);
}

TEST_CASE("a beaten creature scores two") {
    const World world = ran("M. .. g. #G ##", "D30 R90");
    REQUIRE(world.outcome == Outcome::won);
    CHECK(score_of(world).creatures == 2);
}

TEST_CASE("random keys never put anything inside a wall or under a slope") {
    CHECK(rc::check([](std::uint64_t seed) {
        engine::Random random(seed);
        World world(make_stage(random_level(random, View::side, 16, 10)));
        for (Input input; world.outcome == Outcome::unfinished && world.ticks < 900;) {
            if (random.below(8) == 0) input.keys = static_cast<std::uint8_t>(random.below(64));
            step(world, input);
            const auto shapes = [&](Cell cell) { return world.shape_at(cell); };
            if (engine::overlaps_tiles(world.mouse.box, shapes)) RC_FAIL("the mouse is in a wall");
            world.actors.each([&](engine::Handle /*handle*/, const Actor& actor) {
                if (engine::overlaps_tiles(actor.box, shapes)) RC_FAIL("an actor is in a wall");
            });
        }
    }));
}

}  // namespace granary
