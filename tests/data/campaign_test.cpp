#include <fmt/ranges.h>

#include <set>

#include "game/campaign/first_campaign.hpp"
#include "game/campaign/scorecard.hpp"
#include "game/view/farm/farm_view.hpp"
#include "game/view/resources.hpp"
#include "tests/support/review/difficulty.hpp"
#include "tests/support/review/faults.hpp"
#include "tests/support/testing.hpp"
#include "tests/support/unhurried.hpp"

namespace granary {
namespace {

constexpr std::size_t kHedgeMazes = 10;

SharedPackFile campaign() { return read_pack(Resources::find().packs() / "campaign.yaml"); }

std::string listed(const Faults& faults) { return fmt::format("{}", fmt::join(faults, "; ")); }

std::vector<std::size_t> road_from(const Journey& journey, std::size_t first) {
    std::vector<std::size_t> road;
    for (std::optional<std::size_t> level = first; level; level = journey.level_after(*level)) road.push_back(*level);
    return road;
}

Level level_of(const char* yaml) {
    return parse_pack(std::string("format: 2\nlevels:\n- ") + yaml, "a.yaml")->pack.levels[0];
}

}  // namespace

TEST_CASE("every medal of the campaign can be earned, and grain always pays") {
    const SharedPackFile file = campaign();
    CHECK(file->problems.empty());
    for (std::size_t index = 0; index < file->pack.levels.size(); ++index) {
        const Level& level = file->pack.levels[index];
        CAPTURE(level.id);
        CHECK(listed(medal_faults(level, notes_on(*file, index), level.theme == Theme::hedge)).empty());
    }
}

TEST_CASE("the campaign has six chapters that each end with Old Tom, and every tile of both views") {
    const SharedPackFile file = campaign();
    const Pack& pack = file->pack;
    std::vector<Theme> themes;
    for (const LevelRange& chapter : chapters_of(pack, pack.levels.size())) {
        themes.push_back(pack.levels[chapter.first].theme);
        CHECK(file->journey.stones[chapter.first].scene);
        std::size_t last = chapter.first + chapter.count - 1;
        while (!file->journey.is_on_main_road(last)) --last;
        CHECK(file->journey.stones[last].is_boss);
        CHECK(has_tile(pack.levels[last], Tile::tom));
    }
    CHECK(themes == std::vector{Theme::hedge, Theme::barn, Theme::wheat, Theme::mill, Theme::cellar, Theme::winter});
    CHECK(file->journey.ending.value().credits.in("zh") != file->journey.ending.value().credits.in("en"));
    for (const TileInfo& row : kTiles) {
        for (const View view : {View::maze, View::side}) {
            // A ninth burrow is no other piece than a first.
            if (!row.in_view(view) || (is_burrow(row.tile) && row.tile != Tile::burrow_1)) continue;
            CAPTURE(static_cast<char>(row.tile), keyword(view));
            CHECK(std::any_of(pack.levels.begin(), pack.levels.end(),
                              [&](const Level& level) { return level.view == view && has_tile(level, row.tile); }));
        }
    }
}

TEST_CASE("the campaign mixes its kinds of level, and shows each early") {
    const SharedPackFile file = campaign();
    const std::vector<Level>& levels = file->pack.levels;
    const auto count_of = [&](LevelKind kind) {
        return std::count_if(levels.begin(), levels.end(),
                             [kind](const Level& level) { return kind_of(level) == kind; });
    };
    CHECK(levels.size() >= 100);
    CHECK(count_of(LevelKind::puzzle) >= 40);
    CHECK(count_of(LevelKind::side) >= 28);
    CHECK(road_from(file->journey, 0).size() == 60);
    CHECK(has_tile(levels[2], Tile::cat));
    CHECK(levels[3].view == View::side);
    CHECK(has_tile(levels[4], Tile::sack));
    for (std::size_t first = 0; first < levels.size(); ++first) {
        // The hedge mazes are a series.
        if (levels[first].id == "three-lanes" || (first > 0 && file->journey.stones[first].medals == 0)) continue;
        std::optional<LevelKind> kind;
        int in_a_row = 0;
        for (const std::size_t index : road_from(file->journey, first)) {
            in_a_row = std::exchange(kind, kind_of(levels[index])) == kind_of(levels[index]) ? in_a_row + 1 : 1;
            CAPTURE(levels[index].id);
            CHECK(in_a_row <= 3);
        }
    }
}

TEST_CASE("the campaign's stones stand apart, and the main road alone gives the medals for every gate") {
    const SharedPackFile file = campaign();
    const FarmPlan plan(file->pack, file->journey);
    for (std::size_t index = 0; index < plan.stops.size(); ++index) {
        CAPTURE(file->pack.levels[index].id);
        CHECK(file->journey.stones[index].at);
        for (std::size_t other = 0; other < index; ++other)
            CHECK(distance(plan.stops[index].at, plan.stops[other].at) >= stone_rect({}).w);
        CHECK(file->journey.stones[index].medals <= 3 * std::stoi(file->journey.label_of(index)));
    }
}

TEST_CASE("the ten hedge mazes grow longer, and the first runs from the centre to the corner") {
    const Pack pack = campaign()->pack;
    int ticks_before = 0;
    for (const FirstLevel& first : std::span(kFirstCampaign).first(kHedgeMazes)) {
        const Level& level = pack.levels[find_level(pack, first.id).value()];
        CHECK(std::min(level.width(), level.height()) >= 10);
        const int ticks = solve(make_stage(level)).ticks;
        CHECK(ticks > std::exchange(ticks_before, ticks));
    }
    const Map& first = pack.levels.front().map;
    CHECK(first[{first.width() / 2, first.height() / 2}] == Tile::mouse);
    CHECK(first[{first.width() - 2, first.height() - 2}] == Tile::granary);
}

TEST_CASE("the survey finds out an idle piece and a blind rhythm") {
    const Level spare_key = level_of("{map: M.x.G, time: 9, par: 2, grain-proof: R40}");
    CHECK(listed(search_faults(spare_key, {"", {"key"}})) == "par can be met without regard to its feature 'key'");
    CHECK(search_faults(level_of("{map: M.xXG, time: 9, par: 2}"), {"", {"key"}}).empty());
    CHECK(listed(search_faults(level_of("{map: \"M..G\\n.S..\", time: none, par-moves: 3}"), {})) ==
          "par can be met without regard to 'sack'");
    CHECK(rhythm_faults(level_of("{view: side, map: \".......\\n.......\\nM..#..G\\n#######\"}")).size() == 1);
}

TEST_CASE("the solver wins every campaign level without its proof, and none is won without what it features",
          "[slow]") {
    const SharedPackFile file = campaign();
    for (std::size_t index = 0; index < file->pack.levels.size(); ++index) {
        const Level& level = file->pack.levels[index];
        CAPTURE(level.id);
        CHECK(listed(search_faults(level, notes_on(*file, index))).empty());
        CHECK(listed(rhythm_faults(level)).empty());
    }
}

TEST_CASE("each chapter is harder than the one before, by search effort and by an imperfect player's wins", "[slow]") {
    const Pack pack = campaign()->pack;
    ChapterDifficulty before{0, 101};
    std::multiset<int> moves;
    for (const LevelRange& chapter : chapters_of(pack, pack.levels.size())) {
        std::vector<Difficulty> levels;
        for (const Level& level : std::span(pack.levels).subspan(chapter.first, chapter.count))
            moves.insert(levels.emplace_back(difficulty_of(level)).moves);
        const ChapterDifficulty summary = summary_of(levels);
        CAPTURE(chapter.first);
        CHECK(summary.positions > before.positions);
        CHECK(summary.percent_won < before.percent_won);
        if (chapter.first == 0) CHECK(summary.percent_won >= 90);
        before = summary;
    }
    CHECK(std::distance(moves.lower_bound(25), moves.end()) >= 20);
    CHECK(std::distance(moves.lower_bound(50), moves.end()) >= 6);
}

}  // namespace granary
