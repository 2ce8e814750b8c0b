#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include "game/files/import/import.hpp"
#include "game/files/pack_writer.hpp"
#include "game/level/flood.hpp"
#include "game/level/generator.hpp"
#include "game/solver/routes/lister.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/scratch.hpp"

namespace granary::bench {
namespace {

using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                                 boost::no_property, std::uint32_t, std::uint32_t>;

void add_count(const std::string& name, const std::string& reach, const Map& map) {
    add("count/" + name, reach, [map](benchmark::State& state) {
        const Scratch scratch;
        Level level;
        level.map = map;
        const std::string pack = scratch.write("a.yaml", write_pack({{}, {level}}).bytes);
        while (state.KeepRunning()) {
            const Process ran = run_program({"paths", pack});
            if (ran.status != 0) state.SkipWithError("the count was not finished");
            state.counters["MiB"] = ran.peak_mebibytes;
        }
    });
}

struct Found {};

struct StopAt : boost::default_bfs_visitor {
    std::uint32_t goal;
    std::vector<std::uint32_t>* parents;

    void tree_edge(Graph::edge_descriptor edge, const Graph& graph) const {
        (*parents)[target(edge, graph)] = source(edge, graph);
        if (target(edge, graph) == goal) throw Found();
    }
};

/// Both stop at the granary and trace the way back. The peer's graph, of the roads alone, is built beforehand.
void shortest_way(benchmark::State& state) {
    const Map map = generate_maze({2047, 2047}, 1);
    const Cell start = find_first(map, Tile::mouse).value();
    TileMap<std::uint32_t> numbers(map.width(), map.height(), 0);
    std::uint32_t roads = 0;
    map.area().each([&](Cell cell) { numbers[cell] = is_wall(map, cell) ? 0 : roads++; });
    std::vector<std::pair<std::uint32_t, std::uint32_t>> edges;
    map.area().each([&](Cell cell) {
        for (const Direction way : kDirections) {
            if (!is_wall(map, cell) && !is_wall(map, cell + way))
                edges.emplace_back(numbers[cell], numbers[cell + way]);
        }
    });
    const Graph graph(boost::edges_are_sorted, edges.begin(), edges.end(), roads);
    const std::uint32_t goal = numbers[find_first(map, Tile::granary).value()];

    double own = 0;
    double peer = 0;
    while (state.KeepRunning()) {
        std::size_t steps = 0;
        own += seconds_of([&] { steps = Flood(map, start, Budget::unlimited()).shortest_way()->size(); });
        state.PauseTiming();
        peer += seconds_of([&] {
            std::vector<std::uint32_t> parents(roads);
            try {
                boost::breadth_first_search(graph, numbers[start], boost::visitor(StopAt{{}, goal, &parents}));
            } catch (const Found&) {
                for (std::uint32_t vertex = goal; vertex != numbers[start]; vertex = parents[vertex]) --steps;
            }
        });
        state.ResumeTiming();
        if (steps != 0) state.SkipWithError("the two ways differ in length");
    }
    state.counters["of Boost.Graph"] = own / peer;
}

}  // namespace

void add_route_benchmarks(const std::vector<Path>& mazes) {
    Map room(14, 14, Tile::road);
    room[{0, 0}] = Tile::mouse;
    room[{13, 13}] = Tile::granary;
    add_count("open 14x14", "3 s, 150 MB", room);
    add_count("61x61, loops 0.25", "3 s", generate_maze({61, 61, {}, {250'000}}, 1));
    add_count("101x101, loops 0.1", "1 s", generate_maze({101, 101, {}, {100'000}}, 1));
    for (const Path& maze : mazes)
        add_count(maze.stem().string(), "1 s; 3 s for loop61-p25", import_maze(read_file(maze), maze).level.map);

    add(
        "list/1,000 routes, 41x41", "100 ms",
        [map = generate_maze({41, 41, {}, {250'000}}, 1)](benchmark::State& state) {
            while (state.KeepRunning()) {
                RouteLister lister(map, {20, 20}, Budget::unlimited());
                for (int route = 0; route < 1000; ++route)
                    benchmark::DoNotOptimize(lister.next(Budget::unlimited()).value());
            }
        },
        10);
    add("shortest way/2047x2047", "0.6 of Boost.Graph", shortest_way, 20);
    for (int index = 0; index < std::ssize(keywords(Algorithm{})); ++index) {
        const Algorithm algorithm = cycled(Algorithm{}, index);
        add(
            "generate 1001x1001/" + keyword(algorithm), index == 0 ? "20 ms" : "200 ms",
            [algorithm](benchmark::State& state) {
                for (Seed seed = 1; state.KeepRunning(); ++seed)
                    benchmark::DoNotOptimize(generate_maze({1001, 1001, algorithm}, seed));
            },
            10);
    }
}

}  // namespace granary::bench
