#include <set>

#include "game/level/flood.hpp"
#include "game/level/generator.hpp"
#include "game/solver/routes/count.hpp"
#include "game/solver/routes/lister.hpp"
#include "game/solver/routes/stepped_search.hpp"
#include "tests/support/command.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

Cell start_of(const Map& map) { return find_first(map, Tile::mouse).value(); }

void walk_everywhere(Map& map, Cell cell, std::string& walk, std::multiset<std::string>& routes) {
    if (is_wall(map, cell)) return;
    if (map[cell] == Tile::granary) {
        routes.insert(walk);
        return;
    }
    const Tile was = std::exchange(map[cell], Tile::wall);
    for (const Direction direction : kDirections) {
        walk += letter_of(direction);
        walk_everywhere(map, cell + direction, walk, routes);
        walk.pop_back();
    }
    map[cell] = was;
}

Map open_room(int side) {
    Map map(side, side, Tile::road);
    map[{0, 0}] = Tile::mouse;
    map[map.area().last] = Tile::granary;
    return map;
}

SteppedSearch finished(SearchKind kind, const Map& map) {
    SteppedSearch search(kind, map, start_of(map));
    while (search.state() == SteppedSearch::State::searching) search.step();
    return search;
}

}  // namespace

TEST_CASE("count and list agree with brute force on thousands of small maps") {
    engine::Random random(5);
    for (int trial = 0; trial < 3000; ++trial) {
        Map map = random_map(random, random.between(2, 6), random.between(1, 5), random.between(15, 45),
                             trial % 5 == 0 ? 8 : random.between(1, 3));
        CAPTURE(map_text(map));
        std::multiset<std::string> expected;
        std::string walk;
        walk_everywhere(map, start_of(map), walk, expected);
        REQUIRE(count_routes(map, start_of(map), Budget::unlimited()) == std::to_string(expected.size()));

        RouteLister lister(map, start_of(map), Budget::unlimited());
        std::vector<std::string> listed;
        while (const auto route = lister.next(Budget::unlimited())) listed.push_back(route_text(*route));
        REQUIRE(lister.is_complete());
        REQUIRE(std::is_sorted(listed.begin(), listed.end(),
                               [](const auto& a, const auto& b) { return a.size() < b.size(); }));
        REQUIRE(std::multiset(listed.begin(), listed.end()) == expected);
    }
}

TEST_CASE("counts past 64 bits are exact") {
    CHECK(count_routes(open_room(10), {0, 0}, Budget::unlimited()) == "41044208702632496804");  // OEIS A007764
    std::string rings = "M";
    std::string middle = "#";
    std::string lower = "#";
    for (int ring = 0; ring < 70; ++ring) {
        rings += "....";
        middle += ".#.#";
        lower += "...#";
    }
    CHECK(count_routes(map_from(rings + "G " + middle + "# " + lower + "#"), {0, 0}, Budget::unlimited()) ==
          "1180591620717411303424");  // 2^70
}

TEST_CASE("the count is the same from either end, and mirrored") {
    Map map = generate_maze({41, 31, Algorithm::kruskal, {200'000}}, 3);
    const auto count = count_routes(map, start_of(map), Budget::unlimited());
    REQUIRE(count.value().size() > 10);
    std::swap(map[start_of(map)], map[find_first(map, Tile::granary).value()]);
    for (int y = 0; y < map.height(); ++y) std::reverse(map.row(y).begin(), map.row(y).end());
    CHECK(count_routes(map, start_of(map), Budget::unlimited()) == count);
}

TEST_CASE("a count out of reach is no number at all") {
    CHECK_FALSE(count_routes(open_room(12), {0, 0}, Budget::unlimited(), 1 << 16));
    CHECK_FALSE(count_routes(open_room(12), {0, 0}, Budget([](int /*done*/) { return false; })));
}

TEST_CASE("listing does not stall in a region that leads nowhere") {
    Map map = open_room(30);
    map[map.area().last] = Tile::road;
    map[{0, 1}] = Tile::granary;
    map[{1, 1}] = map[{0, 2}] = Tile::wall;
    RouteLister lister(map, {0, 0}, Budget::unlimited());
    CHECK(route_text(lister.next(Budget::unlimited()).value()) == "D");
    CHECK_FALSE(lister.next(Budget::unlimited()));
    CHECK(lister.is_complete());
}

TEST_CASE("depth-first tries right, down, left and up, and marks dead ends as it backs out") {
    const Map map = map_from("#G# .M. #.#");
    SteppedSearch search(SearchKind::depth_first, map, {1, 1});
    std::vector<Cell> seen;
    while (search.state() == SteppedSearch::State::searching) {
        search.step();
        seen.push_back(search.current());
    }
    CHECK(seen == std::vector<Cell>{{2, 1}, {1, 1}, {1, 2}, {1, 1}, {0, 1}, {1, 1}, {1, 0}});
    CHECK(search.mark({2, 1}) == SteppedSearch::Mark::dead_end);
    CHECK(search.visited() == 5);
}

TEST_CASE("breadth-first and A* find a shortest way, and A* visits no more") {
    engine::Random random(9);
    for (int trial = 0; trial < 300; ++trial) {
        const Map map = random_map(random, 14, 11, 30, trial % 10 == 0 ? 30 : 2);
        const auto way = Flood(map, start_of(map), Budget::unlimited()).shortest_way();
        const SteppedSearch breadth = finished(SearchKind::breadth_first, map);
        const SteppedSearch guided = finished(SearchKind::a_star, map);
        REQUIRE((finished(SearchKind::depth_first, map).state() == SteppedSearch::State::found) == way.has_value());
        if (trial % 10 != 0) REQUIRE(guided.visited() <= breadth.visited());
        if (!way) continue;
        REQUIRE(breadth.path().size() == way->size() + 1);
        REQUIRE(guided.path().size() == way->size() + 1);
    }
}

TEST_CASE("paths prints the documented JSON") {
    const Scratch scratch;
    const std::string pack = scratch.write("a.yaml", pack_text("M.. ... ..G"));
    CHECK_CONTAINS(run_granary(scratch, {"paths", pack, "--json"}).out, R"("count":"12"})");
    CHECK_CONTAINS(run_granary(scratch, {"paths", pack, "--list", "all"}).out, "12 routes listed");
    CHECK_CONTAINS(
        run_granary(scratch, {"paths", scratch.write("b.yaml", pack_text("MG ..")), "--list", "5", "--json"}).out,
        R"("routes":["R","DRU"],"complete":true})");
    const std::string huge = scratch.write("c.yaml", "levels: [{generate: {size: 201x201, loops: 0.5}}]");
    const Ran cut_short = run_granary(scratch, {"paths", huge, "--budget", "0.05", "--json"});
    CHECK(cut_short.status == 1);
    CHECK_CONTAINS(cut_short.out, R"("count":null)");
    CHECK_CONTAINS(run_granary(scratch, {"paths", huge, "--budget", "0.05", "--list", "all", "--json"}).out,
                   R"("complete":false)");
    CHECK(run_granary(scratch, {"paths", pack, "--list", "some"}).status == 2);
}

}  // namespace granary
