#include <fmt/format.h>

#include <set>

#include "game/campaign/scorecard.hpp"
#include "game/files/pack_reader.hpp"
#include "game/solver/solve.hpp"
#include "game/view/resources.hpp"
#include "game/world/replay.hpp"
#include "tests/support/imperfect_player.hpp"
#include "tests/support/testing.hpp"
#include "tests/support/unhurried.hpp"

namespace granary {
namespace {

Pack campaign() { return read_pack(Resources::find().packs() / "campaign.yaml")->pack; }

Status status_of(const Level& level, std::int64_t checks) {
    return solve(make_stage(level), Budget::unlimited().at_most(checks)).status;
}

/// "Not known" shows something only from a budget that wins the whole level several times over.
bool is_needed(Level level, std::string_view tiles) {
    constexpr std::int64_t margin = 3;
    std::int64_t checks = 50;
    for (; status_of(level, checks) != Status::winnable; checks *= 2) REQUIRE(checks < kChecksForALevel);
    for (Tile& tile : level.map.tiles()) {
        if (tiles.find(static_cast<char>(tile)) != std::string_view::npos) tile = Tile::road;
    }
    return status_of(level, margin * checks) != Status::winnable;
}

}  // namespace

TEST_CASE("every medal of the campaign can be earned") {
    for (const Level& level : campaign().levels) {
        CAPTURE(level.id);
        const SharedStage stage = make_stage(level);
        CHECK(beats_par(level, check_proof(stage, level.proof, Budget::unlimited()).value().ticks));
        CHECK(wins_with_all_grain(stage, level.grain_proof));
        CHECK(level.name.in("zh") != level.name.in("en"));
        CHECK(level.hint.in("zh") != level.hint.in("en"));
    }
}

TEST_CASE("the campaign has four themes in turn, and every tile of both views") {
    const Pack pack = campaign();
    CHECK(pack.levels.size() >= 40);
    std::set<Theme> themes;
    for (const LevelRange& chapter : chapters_of(pack, pack.levels.size()))
        themes.insert(pack.levels[chapter.first].theme);
    CHECK(themes == std::set{Theme::hedge, Theme::wheat, Theme::barn, Theme::cellar});
    for (const TileInfo& row : kTiles) {
        for (const View view : {View::maze, View::side}) {
            if (row.format_in(view) > pack.details.format) continue;
            CAPTURE(static_cast<char>(row.tile), keyword(view));
            CHECK(row.in_view(view) == std::any_of(pack.levels.begin(), pack.levels.end(), [&](const Level& level) {
                      return level.view == view && find_first(level.map, row.tile);
                  }));
        }
    }
}

TEST_CASE("the first ten mazes grow longer, and the first runs from the centre to the corner") {
    const Pack pack = campaign();
    int ticks_before = 0;
    for (const Level& level : std::span(pack.levels).first(10)) {
        CHECK(std::min(level.width(), level.height()) >= 10);
        const int ticks = solve(make_stage(level)).ticks;
        CHECK(ticks > std::exchange(ticks_before, ticks));
    }
    const Map& first = pack.levels.front().map;
    CHECK(first[{first.width() / 2, first.height() / 2}] == Tile::mouse);
    CHECK(first[{first.width() - 2, first.height() - 2}] == Tile::granary);
}

TEST_CASE("the solver wins every campaign level without its proof", "[slow]") {
    for (const Level& level : campaign().levels) {
        CAPTURE(level.id);
        CHECK(status_of(level, kChecksForALevel) == Status::winnable);
    }
}

TEST_CASE("no campaign level is won without its keys, or without the tile that is its idea", "[slow]") {
    const std::map<std::string, const char*> ideas{
        {"the-hourglass", "+"},      {"the-last-drop", "+"},      {"borrowed-time", "+"},
        {"molehills", "123456789"},  {"the-warren", "123456789"}, {"there-and-back", "123456789"},
        {"between-the-boards", "="}, {"up-to-the-hayloft", "H"},  {"turtle-skittles", "t"},
        {"battering-shell", "t"},    {"big-appetite", "m"}};
    std::size_t ideas_tried = 0;
    for (const Level& level : campaign().levels) {
        CAPTURE(level.id);
        for (const char* const key : {"x", "y", "z"}) {
            if (find_first(level.map, static_cast<Tile>(*key))) CHECK(is_needed(level, key));
        }
        if (!ideas.contains(level.id)) continue;
        CHECK(is_needed(level, ideas.at(level.id)));
        CHECK_FALSE(is_needed(level, "*"));  // the control: a tile that no win needs is found out
        ++ideas_tried;
    }
    CHECK(ideas_tried == ideas.size());
}

TEST_CASE("an imperfect player nearly always wins the early levels, and finds the late ones hard", "[slow]") {
    constexpr int tries = 10;
    const Pack pack = campaign();
    std::vector<int> percent_won;
    for (const LevelRange& chapter : chapters_of(pack, pack.levels.size())) {
        int chapter_wins = 0;
        for (std::size_t place = 0; place < chapter.count; ++place) {
            const Level& level = pack.levels[chapter.first + place];
            const SharedStage stage = make_stage(level);
            int won = 0;
            std::string ends;
            for (Seed seed = 0; seed < tries; ++seed) {
                const World end = level.view == View::maze ? wander_through_maze(stage, level.night, seed)
                                                           : stumble_through_barn(stage, seed);
                won += end.outcome == Outcome::won ? 1 : 0;
                ends += end.outcome == Outcome::won
                            ? fmt::format(" {}s", end.ticks / rules::kTicksPerSecond)
                            : fmt::format(" {}@{},{}", keyword(end.outcome), end.mouse.cell().x, end.mouse.cell().y);
            }
            CAPTURE(level.id, stage->seconds, ends);
            const bool is_early = percent_won.empty() || (percent_won.size() < 3 && place < 4);
            CHECK(won >= (is_early ? tries - 1 : 1));
            chapter_wins += won;
        }
        percent_won.push_back(100 * chapter_wins / (tries * static_cast<int>(chapter.count)));
    }
    CAPTURE(percent_won);
    CHECK(percent_won.back() <= percent_won.front() - 15);
}

}  // namespace granary
