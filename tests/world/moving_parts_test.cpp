#include <rapidcheck.h>

#include "game/world/replay.hpp"
#include "game/world/side/motion.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/testing.hpp"
#include "tests/world/trajectory.hpp"

namespace granary {
namespace {

/// The rows get air above them, and a granary out of the way at the top right.
SharedStage mill(std::string_view rows, Objects objects = {}) {
    for (Object& object : objects) object = moved(object, {0, kSky});
    Level level = side_level(rows, std::move(objects));
    level.map = under_sky(level.map);
    level.map[{level.width() - 1, 0}] = Tile::granary;
    return make_stage(level);
}

template <class Kind>
Actor first_of_kind(const World& world) {
    std::vector<Actor> found;
    world.actors.each([&](engine::Handle /*handle*/, const Actor& actor) {
        if (actor.is<Kind>()) found.push_back(actor);
    });
    return found.at(0);
}

}  // namespace

TEST_CASE("each moving part takes the mouse where its rule says") {
    struct Case {
        const char* what;
        const char* rows;
        const char* keys;
        const char* path;
    };
    const Case row = GENERATE(
        Case{"boards bear a running mouse", "M.... #%%%#", "R60", "0,0 1,0 2,0 3,0 4,0 unfinished"},
        Case{"a board bears it for half a second", "M % . #", "F30", "0,0 unfinished"},
        Case{"and no longer", "M % . #", "F60", "0,0 0,2 unfinished"},
        Case{"it is back two seconds later", "M % . #", "F150 J20 -40", "0,0 0,2 0,0 unfinished"},
        Case{"but not before", "M % . #", "F90 J20 -39", "0,0 0,2 unfinished"},
        Case{"on ground it stops at once", "M...... #######", "R30 -90", "0,0 1,0 2,0 3,0 unfinished"},
        Case{"on ice it slides on", "M...... ##_____", "R30 -90", "0,0 1,0 2,0 3,0 4,0 5,0 6,0 unfinished"},
        Case{"and is slow to start", "M...... _______", "R20", "0,0 1,0 unfinished"},
        Case{"a spring is passed from the side", "Ms. ###", "R40", "0,0 1,0 2,0 unfinished"},
        Case{"a shut hurdle stops it", "M.[. ####", "R60", "0,0 1,0 unfinished"},
        Case{"a lever opens that", "Ml[. ####", "R60", "0,0 1,0 2,0 3,0 unfinished"},
        Case{"and shuts an open one", "Ml.]. #####", "R60", "0,0 1,0 2,0 unfinished"},
        Case{"standing on a lever pulls it once", "Ml.[. #####", "R10 -50 R60", "0,0 1,0 2,0 3,0 4,0 unfinished"},
        Case{"a hurdle stays open round the mouse", "M]l ###", "R60", "0,0 1,0 2,0 unfinished"},
        Case{"and shuts behind it", "M]l ###", "R60 L60", "0,0 1,0 2,0 unfinished"},
        Case{"a floor of hurdles drops it", "Ml #[ #. ##", "R60", "0,0 1,0 1,2 unfinished"},
        Case{"a burrow is run past", "M1.#1 #####", "R60", "0,0 1,0 2,0 unfinished"},
        Case{"Down enters it, once", "M1#1. #####", "R20 D90", "0,0 1,0 3,0 unfinished"},
        Case{"Down again leads back", "M1#1. #####", "R20 D30 -1 D30", "0,0 1,0 3,0 1,0 unfinished"},
        Case{"a false wall is air", "M::. ####", "R60", "0,0 1,0 2,0 3,0 unfinished"},
        Case{"and bears nothing", "M. #: ##", "R60", "0,0 1,0 1,1 unfinished"},
        Case{"a wall gives no hold", ".# .# M# ##", "UR90", "0,2 unfinished"},
        Case{"timber is scampered up, and over", ".| .| M| ##", "R9 U70", "0,2 1,-1 unfinished"},
        Case{"the grip gives out on a high one", ".| .| .| .| .| M| ##", "UR200", "0,5 unfinished"},
        Case{"a jump first makes up for that", ".| .| .| .| .| M| ##", "RJ20 UR90", "1,-1 unfinished"},
        Case{"leaps climb between two", "|..| |..| |..| |..| |..| |..| |.M| ####",
             "RJ16 R2 LJ14 L2 RJ14 R2 LJ14 L2 RJ25 R30", "2,-1 3,-1 unfinished"});
    CAPTURE(row.what);
    CHECK(Trajectory(mill(row.rows), row.keys).footholds == row.path);
}

TEST_CASE("a spring throws the mouse three tiles, or six with Jump held, even if that comes late") {
    const auto rise = [](std::string_view keys) { return static_cast<int>(Trajectory(mill("M s"), keys).rise); };
    CHECK(rise("F40") == 3);
    CHECK(rise("F1 J40") == 6);
    CHECK(rise("F5 J40") == 6);
    CHECK(rise("F12 J40") < 6);
}

TEST_CASE("the mouse hangs on timber for a moment, and then slips") {
    const SharedStage stage = mill(".| .| .| .| M| ##");
    const auto height = [&](int ticks) {
        return Trajectory(stage, "RJ20 R" + std::to_string(ticks)).end.mouse.box.top();
    };
    CHECK(height(10) == height(60));
    CHECK(height(90) - height(80) == 10 * rules::kSlipSpeed);
}

TEST_CASE("a leap off timber has grace on both sides of the press") {
    const SharedStage stage = mill("...| ...| ...| ...| M..| ####");
    const auto leaps = [&](const std::string& keys) { return Trajectory(stage, keys).count(Event::Kind::jumped) == 2; };
    CHECK(leaps("R30 RJ20 R10 L9 LJ1"));
    CHECK_FALSE(leaps("R30 RJ20 R10 L12 LJ1"));
    int arrival = 1;
    while (Trajectory(stage, "RJ10 R" + std::to_string(arrival)).end.runner.cling.grace == 0) ++arrival;
    CHECK(leaps("RJ10 R" + std::to_string(arrival - 1 - rules::kJumpBufferTicks) + " RJ12"));
    CHECK_FALSE(leaps("RJ10 R" + std::to_string(arrival - 2 - rules::kJumpBufferTicks) + " RJ12"));
    CHECK(Trajectory(stage, "R30 RJ20 R10 RJ9").end.mouse.velocity.x == -rules::kRunSpeed);
}

TEST_CASE("a lift carries the mouse along its path, there and back") {
    const Cell to = GENERATE(Cell{6, 3}, Cell{2, -2}, Cell{0, 5}, Cell{5, 0});
    const SharedStage stage =
        mill("........ ........ ..M..... ........ ........ ........", {lift_object({2, 3}, to, 1, 1)});
    CHECK(Trajectory(stage, "D60").end.mouse.box == standing_in(to + Cell{0, kSky - 1}, rules::kMouseSize));
    CHECK(Trajectory(stage, "D120").end.mouse.box == World(stage).mouse.box);
}

TEST_CASE("a lift is jumped through from below, and stepped on and off near its ends") {
    CHECK(Trajectory(mill(". . M #", {lift_object({0, 1}, {0, 1}, 1, 1)}), "J25 -40").footholds == "0,0 unfinished");
    const SharedStage stage = mill(".M.... ##..## ......", {lift_object({2, 1}, {2, -3}, 2, 3)});
    CHECK(Trajectory(stage, "F10 R40").footholds.ends_with("5,0 unfinished"));
    const SharedStage from_below = mill("M.. ..# ..# ..#", {lift_object({0, 1}, {0, 3}, 2, 3)});
    CHECK(Trajectory(from_below, "F20 R30").footholds.ends_with("2,0 unfinished"));
}

TEST_CASE("a lift lends its speed to a jump") {
    const auto jump_from = [](Cell to) {
        const SharedStage stage = mill("M................... ....................", {lift_object({0, 1}, to, 1, 2)});
        const Vec start = Trajectory(stage, "F60").end.mouse.feet();
        return Trajectory(stage, "F60 J20").end.mouse.feet() - start;
    };
    const Vec plain = jump_from({0, 1});
    CHECK(plain.x == 0);
    CHECK(jump_from({8, 1}).x > 2 * kTile);
    CHECK(jump_from({0, -4}).y < plain.y - kTile);
}

TEST_CASE("a turtle rides a lift, even one far from the mouse") {
    const std::string rows = "M" + std::string(30, '.') + "t... #" + std::string(34, '.');
    const Trajectory run(mill(rows, {lift_object({28, 1}, {28, -4}, 6, 1)}), "F60");
    CHECK(first_of_kind<Turtle>(run.end).box.bottom() == (kSky - 4) * kTile);
}

TEST_CASE("a kicked shell and an ember work a lever") {
    CHECK(Trajectory(mill(".M...... .t....l. #######."), "F8 L10 -22 R12 -40").end.pieces.are_hurdles_swapped);
    const Trajectory thrown(mill("Mf....l.. #########"), "R10 F1 -40");
    CHECK(thrown.count(Event::Kind::pulled_lever) == 1);
    CHECK(thrown.end.actors.size() == 0);
    CHECK_FALSE(Trajectory(mill("M#.l.t ######"), "F200").end.pieces.are_hurdles_swapped);
}

TEST_CASE("false walls that join fade together, and a burrow keeps the mouse's power") {
    const Trajectory run(mill("..:.: M::.: #####"), "R12");
    CHECK(run.count(Event::Kind::found_passage) == 1);
    CHECK(run.end.tile_at({2, kSky}) == Tile::road);
    CHECK(run.end.tile_at({4, kSky}) == Tile::false_wall);
    const World beyond = Trajectory(mill("#..## Mm1#1 #####"), "R40 D30 -10").end;
    CHECK(beyond.runner.power == Power::big);
    CHECK(beyond.mouse.box == standing_in({4, kSky + 1}, rules::kMouseSize));
}

TEST_CASE("a box gives the power-up that it holds, and then counts as no grain") {
    const Tile content = GENERATE(Tile::grain, Tile::mushroom, Tile::fire_flower);
    const Objects box{{{0, 0}, Tile::grain_box, {{Property::holds, content}}}};
    const World end = Trajectory(mill("?. .. .. M. ##", box), "J20 -40 J20 -40").end;
    CHECK(end.runner.power == (content == Tile::grain      ? Power::small
                               : content == Tile::mushroom ? Power::big
                                                           : Power::fire));
    CHECK(end.grain == (content == Tile::grain ? 1 : 0));
    CHECK(end.stage->grain == end.grain);
    CHECK(has_grain(side_level("?G M. ##", box)) == (content == Tile::grain));
}

TEST_CASE("Old Tom sleeps until he is passed, keeps his pace, and warns before he pounces") {
    const std::string floor = " " + std::string(60, '#');
    const SharedStage ahead = mill("M..T" + std::string(56, '.') + floor);
    CHECK(Trajectory(ahead, "R30 -300").end.outcome == Outcome::unfinished);
    CHECK(Trajectory(ahead, "R70 -300").end.outcome == Outcome::caught);
    CHECK(Trajectory(ahead, "R480").end.outcome == Outcome::unfinished);

    const SharedStage behind = mill("T.........M" + std::string(49, '.') + floor);
    CHECK(first_of_kind<Tom>(Trajectory(behind, "R100").end).feet().x == (kTile / 2) + (100 * rules::kTomPace));
    World world(behind);
    int warned_at = 0;
    while (world.outcome == Outcome::unfinished && world.ticks < 300) {
        for (const Event& event : step(world, {Input::kFire})) {
            if (event.kind == Event::Kind::tom_crouched) warned_at = world.ticks;
        }
    }
    CHECK(world.outcome == Outcome::caught);
    CHECK(world.ticks - warned_at > rules::kTomCrouchTicks);
    CHECK(Trajectory(behind, "F" + std::to_string(warned_at + 20) + " R200").end.outcome == Outcome::unfinished);
}

TEST_CASE("Old Tom smashes crates and boards, catches a big mouse, and is put back by a checkpoint") {
    const Trajectory run(mill("T..B...#...........M!m..... ####%%#####################"), "R25 -215");
    CHECK(run.end.tile_at({3, kSky}) == Tile::road);
    CHECK(run.count(Event::Kind::dropped_board) == 2);
    World world = run.end;
    while (world.runner.coming_back == 0) REQUIRE((step(world, {}), world.ticks < 600));
    CHECK(world.runner.power == Power::big);
    while (world.runner.coming_back > 0) step(world, {});
    CHECK(world.mouse.feet().x - first_of_kind<Tom>(world).feet().x == rules::kTomSetBack * kTile);
}

TEST_CASE("on or beside lifts and the other parts, nothing tunnels, sticks, or ends inside a wall") {
    CHECK(rc::check([](std::uint64_t seed) {
        engine::Random random(seed);
        Level level = strewn_side_level(random, {14, 9}, R"(####/\=H%_|sl[]:Bmftg1)", 4, 6);
        World world(make_stage(level));
        const auto shapes = [&](Cell cell) { return world.shape_at(cell); };
        for (Input input; world.outcome == Outcome::unfinished;) {
            if (random.below(8) == 0) input.keys = static_cast<std::uint8_t>(random.below(64));
            const World before = world;
            step(world, input);
            const Box& mouse = world.mouse.box;
            if (engine::overlaps_tiles(mouse, shapes)) RC_FAIL("the mouse is in a wall");
            world.actors.each([&](engine::Handle /*handle*/, const Actor& actor) {
                if (actor.traits().meets_tiles && engine::overlaps_tiles(actor.box, shapes))
                    RC_FAIL("an actor is in a wall");
            });
            if (!before.runner.is_about() || !world.runner.is_about()) continue;
            for (std::size_t i = 0; i < world.solids.size(); ++i) {
                const auto is_over = [](const Box& body, const Box& deck) {
                    return body.left() < deck.right() && deck.left() < body.right();
                };
                const Box& was = before.solids[i].box;
                const Box& now = world.solids[i].box;
                const bool has_passed = is_over(before.mouse.box, was) && is_over(mouse, was) && is_over(mouse, now) &&
                                        before.mouse.box.bottom() <= was.top() && mouse.bottom() > now.top();
                // Only a ceiling may scrape the mouse off.
                if (has_passed && !engine::sweep_tiles(mouse, {0, now.top() - mouse.bottom()}, Terrain{world}) &&
                    !engine::sweep_tiles(mouse, {world.solids[i].moved.x, now.top() - mouse.bottom()}, Terrain{world}))
                    RC_FAIL("the mouse has fallen through a lift");
            }
            // With nothing in the way, a key moves it.
            World pushed = world;
            if (!world.mouse.is_grounded || world.outcome != Outcome::unfinished ||
                engine::overlaps_tiles({mouse.corner - Vec{kTile, kTile}, mouse.size + Vec{2 * kTile, kTile}}, shapes))
                continue;
            step(pushed, {Input::key_of(Direction::right)});
            if (pushed.runner.is_about() && pushed.mouse.velocity.x <= std::min(0, world.mouse.velocity.x) &&
                pushed.runner.cling.steered_ticks + world.runner.cling.steered_ticks == 0)
                RC_FAIL("the mouse is stuck");
        }
    }));
}

}  // namespace granary
