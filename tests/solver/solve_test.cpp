#include "game/solver/solve.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "game/editor/jump_flights.hpp"
#include "game/solver/grain_tour.hpp"
#include "game/world/replay.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

/// Tries every step from every state of the real World, cheapest first, by ticks or by steps.
std::optional<int> least_cost(const SharedStage& stage, bool counts_ticks) {
    std::multimap<int, World> open{{0, World(stage)}};
    std::set<std::array<int, 4>> done;
    while (!open.empty()) {
        const auto [cost, world] = *open.begin();
        open.erase(open.begin());
        if (world.outcome == Outcome::won) return cost;
        if (!done.insert({world.mouse.cell().x, world.mouse.cell().y, world.keys, world.ticks + world.ticks_left})
                 .second)
            continue;
        for (const Direction direction : kDirections) {
            World next = world;
            do {
                step(next, {Input::key_of(direction)});
            } while (!next.mouse.is_centred() && next.outcome == Outcome::unfinished);
            if (next.outcome != Outcome::timeout) open.emplace(counts_ticks ? next.ticks : cost + 1, next);
        }
    }
    return std::nullopt;
}

Status side_status(std::string_view rows) {
    Level level = level_from(rows);
    level.view = View::side;
    return solve(make_stage(level)).status;
}

}  // namespace

TEST_CASE("with keys, doors, burrows and mud, the solver agrees with brute force") {
    engine::Random random(11);
    int winnable = 0;
    for (int trial = 0; trial < 1500; ++trial) {
        const SharedStage stage = make_stage(random_level(random, View::maze, 7, 5, "C^+"));
        CAPTURE(map_text(stage->map));
        const Verdict verdict = solve(stage);
        const auto ticks = least_cost(stage, true);
        REQUIRE(verdict.status == (ticks ? Status::winnable : Status::unwinnable));
        if (!ticks) continue;
        ++winnable;
        REQUIRE(verdict.ticks == *ticks);
        REQUIRE(std::ssize(verdict.way.value()) == least_cost(stage, false).value());
    }
    CHECK(winnable > 300);
    CHECK(winnable < 1400);
}

TEST_CASE("the solver fetches clocks, waits for traps and hides from cats") {
    CHECK(solve(stage_from("+.M.......G", 1)).status == Status::winnable);
    CHECK(solve(stage_from("+......M.......G", 1)).status == Status::unwinnable);
    CHECK(solve(stage_from("M........^^^G")).ticks > 120);
    CHECK(solve(stage_from("M......C.# ###.####G#")).status == Status::winnable);
    CHECK(solve(stage_from("M.C.G", 5)).status == Status::unwinnable);
}

TEST_CASE(
    "from the side, the solver goes left, climbs and fetches keys, and says unwinnable only where that is certain") {
    CHECK(side_status("x...#. #H..#. .H..#. .H..#. .H..#. .H.MXG ######") == Status::winnable);
    CHECK(side_status(".#. M#G ### ###") == Status::unwinnable);
    CHECK(side_status(".G .# .# .# .# .# M# ##") == Status::unwinnable);
    CHECK(side_status("####### M.^^^.G #######") == Status::unknown);
}

TEST_CASE("the solver jumps only where it must") {
    const auto jumps_on = [](const std::string& floor) {
        Level level = level_from(
            ".............................. .............................. .............................. "
            ".............................. M............................G " +
            floor);
        level.view = View::side;
        const SharedStage stage = make_stage(level);
        World world(stage);
        std::ptrdiff_t jumps = 0;
        Playback playback(solve(stage).recording);
        while (const auto input = playback.next())
            jumps += std::ranges::count(step(world, *input), Event::Kind::jumped, &Event::kind);
        CHECK(world.outcome == Outcome::won);
        return jumps;
    };
    CHECK(jumps_on("##############################") == 0);
    CHECK(jumps_on("#######...##########...#######") == 2);
}

TEST_CASE("a search for all the grain names one that it could not take") {
    CHECK(win_with_all_grain(stage_from("*.M.*G"), Budget::unlimited()).win.has_value());
    CHECK(win_with_all_grain(stage_from("*.M.*G#*"), Budget::unlimited()).left_lying == Cell{7, 0});
}

TEST_CASE("the reach of a jump is a flight each way from solid ground") {
    const Map map = Map(30, 8, Tile::road).cut({{0, 0}, {29, 8}}, Tile::wall);
    const std::vector<Way> flights = jump_flights(map, {15, 7});
    REQUIRE(flights.size() == 2);
    CHECK(engine::cell_at(flights[0].places.back()).x == 10);
    CHECK(engine::cell_at(flights[1].places.back()).x == 20);
    CHECK(jump_flights(map, {15, 3}).empty());
}

}  // namespace granary
