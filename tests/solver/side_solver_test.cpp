#include "game/solver/grain_tour.hpp"
#include "game/solver/side/jump_model.hpp"
#include "game/solver/solve.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/platformer_levels.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

Verdict verdict_of(const Level& level) {
    return solve(make_stage(level), Budget::unlimited().at_most(kChecksForALevel));
}

Level under_open_sky(Level level) {
    constexpr int sky = 6;
    level.map = level.map.cut({{0, -sky}, level.map.area().last}, Tile::road);
    for (Object& object : level.objects) object = moved(object, {0, sky});
    return level;
}

}  // namespace

TEST_CASE("the solver wins with each piece, and not without it") {
    struct Case {
        const char* piece;  // as tiles; none for the objects
        const char* rows;
        Objects objects{};
    };
    const Case row = GENERATE(
        Case{"", "M..................G ##................##", {lift_object({2, 1}, {16, 1}, 2, 5)}},
        Case{"",
             "M.............................G ##...........................## ...............................",
             {lift_object({13, 1}, {3, 1}, 2, 3), lift_object({25, 2}, {17, 0}, 2, 4)}},
        Case{"", "....G ....# ....# ....# ....# ....# ....# ....# M...# #####", {lift_object({2, 1}, {2, 8}, 2, 3)}},
        Case{"%", "M..................G ##..%..%..%..%..%.##"}, Case{"_", "M..................G ##..._...._...._..##"},
        Case{"s", ".....G .....# .....# .....# .....# M..s.# ######"},
        Case{"|", "....G |..|# |..|# |..|# |..|# |..|# |..|# |..|# |..|# |..|# #M.## #####"},
        Case{"1", "######### M.1.#.1.G #########"}, Case{"l", "############ l....M...[.G ############"},
        Case{"l", "############## ....M.].l[.l]G ##############"},
        Case{"f", "############### .[........##### G[.Mf.....^^^^l ###############"},
        Case{"",
             "####### .?..### ....### M...B.G #######",
             {{{1, 1}, Tile::grain_box, {{Property::holds, Tile::mushroom}}}}},
        Case{"%", "T.......M....#.....B.........G ##########..##%%%%%%%%%%%%%%##"});
    CAPTURE(row.rows);
    Level level = under_open_sky(side_level(row.rows, row.objects));
    const Verdict verdict = verdict_of(level);
    REQUIRE(verdict.status == Status::winnable);
    CHECK(replay(make_stage(level), verdict.recording).outcome == Outcome::won);

    level.objects.clear();
    for (Tile& tile : level.map.tiles()) tile = static_cast<char>(tile) == *row.piece ? Tile::road : tile;
    CHECK(solve(make_stage(level), Budget::unlimited().at_most(200)).status != Status::winnable);
}

TEST_CASE("the solver ducks and jumps at once, and goes far back for a mushroom") {
    CHECK(verdict_of(side_level("##### ....G Mm.## #####")).status == Status::winnable);
    const std::string air = "..#" + std::string(77, '.') + " ";
    const Level far = side_level(air + air + air + air + "G.B..M" + std::string(20, '.') + "t" + std::string(51, '.') +
                                 "m. " + std::string(40, '#') + "..." + std::string(37, '#'));
    CHECK(solve(make_stage(far), Budget::unlimited().at_most(300)).status == Status::winnable);
}

TEST_CASE("a pit or a wall that is plainly too much is proved so, and named, with turtles about or not") {
    struct Case {
        const char* rows;
        Cell last_foothold;
    };
    const Case row = GENERATE(Case{".M................G. ####............####", {3, 6}},
                              Case{"M.t.t..................G. #######............######", {6, 6}},
                              Case{"M.t.t...............t..G. #######............######", {6, 6}},
                              Case{"......G .....## .....## .....## .....## M....## #######", {4, 11}},
                              Case{"......G .....## .....## .....## .....## .....## M..t.## #######", {4, 12}});
    CAPTURE(row.rows);
    const Verdict verdict = verdict_of(under_open_sky(side_level(row.rows)));
    CHECK(verdict.status == Status::unwinnable);
    CHECK(verdict.dead_end == row.last_foothold);
}

TEST_CASE("the model of jumps holds every tile that random play comes to", "[slow]") {
    const std::string_view tiles =
        GENERATE("#", R"(##/\)", "##t", "#=H!", "#########g", R"(##s/)", "#|", "#_%Bm?", R"(###/\=H%_|sl[]:Bmftg1T)");
    engine::Random random(17);
    int left_out = 0;
    for (int trial = 0; trial < 150; ++trial) {
        Level level = strewn_side_level(random, {26, 14}, tiles, random.between(4, 40), trial % 3);
        // Shut in, so that the model doesn't stop on finding it.
        const Cell granary = find_first(level.map, Tile::granary).value();
        level.map[granary] = Tile::road;
        level.map = level.map.cut({{0, 0}, {level.width() + 1, level.height() - 1}}, Tile::wall);
        level.map[granary + Cell{2, 0}] = Tile::granary;
        const SharedStage stage = make_stage(level);
        const JumpReach reach = JumpReach::of(*stage, Budget::unlimited()).value();
        if (reach.has_granary) continue;
        CAPTURE(map_text(level.map), play_text(level.objects));
        // Each try goes on from a moment of an earlier one that came somewhere new, which gets much further.
        TileMap<std::uint8_t> visited(level.width(), level.height(), 0);
        std::vector<World> starts{World(stage)};
        for (int attempt = 0; attempt < 60; ++attempt) {
            World world = starts[random.next() % starts.size()];
            world.ticks_left = 100;
            for (Input input; world.outcome == Outcome::unfinished; step(world, input)) {
                if (random.below(14) == 0 || !world.has_started())
                    input.keys = static_cast<std::uint8_t>(random.below(64) | (random.below(2) << 4));
                engine::cells_under(world.mouse.box).within(visited.area()).each([&](Cell cell) {
                    if (std::exchange(visited[cell], std::uint8_t{1}) != 0) return;
                    starts.push_back(world);
                    CAPTURE(cell.x, cell.y);
                    REQUIRE(reach.reached[cell] == 1);
                });
            }
        }
        level.map.area().each(
            [&](Cell cell) { left_out += level.map[cell] == Tile::road && reach.reached[cell] == 0 ? 1 : 0; });
    }
    CHECK(left_out > 300);  // else it would hold them all by holding everything
}

TEST_CASE("where the solver can't tell, it gives its furthest attempt and the tiles that it reached") {
    const SharedStage stage = make_stage(side_level("############ M.....^^^..G ############"));
    const Verdict verdict = solve(stage);
    REQUIRE(verdict.status == Status::unknown);
    CHECK(replay(stage, verdict.shortfall.value().furthest).mouse.cell().x == 5);
    CHECK(verdict.shortfall->reached[{4, 1}] == 1);
    CHECK(verdict.shortfall->reached[{9, 1}] == 0);
    CHECK_FALSE(way_of(stage, verdict, Budget::unlimited()).empty());
}

TEST_CASE("a short win is made as quick as a good player's") {
    const Level level = side_level(".G..... ###.... ....... .....## M....## #######");
    CHECK(verdict_of(level).ticks <= replay(make_stage(level), parse_recording("R8 RJ4 R20 RJ4 R8 LJ16 L30")).ticks);
}

TEST_CASE("the solver's runs change keys no more often than a person could, and seldom turn back", "[slow]") {
    int ticks = 0;
    int changes = 0;
    int turns = 0;
    for (Seed seed = 1; seed <= 8; ++seed) {
        const Verdict verdict = verdict_of(PlatformerMaker(seed).make());
        REQUIRE(verdict.status == Status::winnable);
        ticks += verdict.ticks;
        for (const Recording::Stretch& stretch : verdict.recording.stretches) {
            ++changes;
            turns += stretch.input.holds(Direction::left) ? 1 : 0;
        }
    }
    CHECK(ticks / changes >= 20);
    CHECK(turns <= 16);
}

TEST_CASE("the search for all the grain leaves a box with a power-up alone") {
    const SharedStage stage = make_stage(side_level("?.?... ...... ...... M...*G ######",
                                                    {{{0, 0}, Tile::grain_box, {{Property::holds, Tile::mushroom}}}}));
    CHECK(replay(stage, win_with_all_grain(stage, Budget::unlimited().at_most(kChecksForALevel)).win.value()).grain ==
          2);
}

}  // namespace granary
