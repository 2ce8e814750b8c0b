#include <fmt/format.h>

#include <sstream>

#include "engine/core/random.hpp"
#include "game/files/pack_reader.hpp"
#include "game/level/words.hpp"
#include "game/world/replay.hpp"
#include "game/world/score.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

struct TracedRun {
    World end;
    std::uint64_t trace;  // of every position on the way
};

TracedRun traced(const Level& level, const std::string& recording) {
    World world(make_stage(level));
    engine::Hash trace;
    Playback playback(parse_recording(recording));
    while (const auto input = playback.next()) {
        step(world, *input);
        trace.add(world.mouse.box.left()).add(world.mouse.box.top()).add(world.keys);
        world.actors.each(
            [&](engine::Handle /*handle*/, const Actor& actor) { trace.add(actor.box.left()).add(actor.box.top()); });
    }
    return {std::move(world), trace.value()};
}

}  // namespace

// The released game of format 1 wrote both files. They are never to be changed to suit the code.
TEST_CASE("400 random levels of format 1 end as they did when it was released") {
    const Pack pack = read_pack(GRANARY_SOURCE "/tests/files/format-1/random-levels.yaml")->pack;
    const std::string table = read_file(GRANARY_SOURCE "/tests/files/format-1/outcomes.tsv");
    const std::vector<std::string_view> rows = split_lines(table);
    REQUIRE(rows.size() > 1000);
    for (const std::string_view row : std::span(rows).subspan(1)) {
        std::istringstream cells{std::string(row)};
        std::array<std::string, 3> given;
        for (std::string& cell : given) std::getline(cells, cell, '\t');
        const Level& level = pack.levels.at(std::stoul(given[0]) - 1);
        const auto [end, trace] = traced(level, given[2]);
        REQUIRE(fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{:016x}", given[0], fingerprint(level), given[2],
                            keyword(end.outcome), end.ticks, end.ticks_left, score_of(end).total(), end.grain,
                            end.beaten, trace) == row);
    }
}

}  // namespace granary
