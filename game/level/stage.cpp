#include "game/level/stage.hpp"

#include <algorithm>

#include "game/level/flood.hpp"
#include "game/level/generator.hpp"
#include "game/level/rules.hpp"

namespace granary {
namespace {

int time_limit(const Level& level, const Stage& stage) {
    if (level.seconds) return *level.seconds;
    if (!level.recipe || !level.recipe->slack) return default_seconds(level.width(), level.height());
    const auto way = Flood(stage.map, stage.start, Flood::Until::first_granary).shortest_way();
    return seconds_with_slack(way.value_or(Route{}).size(), *level.recipe->slack);
}

}  // namespace

std::size_t Stage::pickup_at(Cell cell) const {
    const auto found = std::lower_bound(pickups.begin(), pickups.end(), map.index_of(cell));
    return static_cast<std::size_t>(found - pickups.begin());
}

std::optional<Message> unplayable_reason(const Level& level) {
    if (level.view == View::side) return Message{"level.side-view"};
    if (level.recipe) return std::nullopt;
    if (!find_first(level.map, Tile::mouse)) return Message{"level.no-mouse"};
    if (!find_first(level.map, Tile::granary)) return Message{"level.no-granary"};
    return std::nullopt;
}

Map map_of(const Level& level, Seed seed) {
    return level.recipe ? generate_maze(*level.recipe, level.recipe->seed.value_or(seed)) : level.map;
}

SharedStage make_stage(const Level& level, Seed seed) {
    if (const auto reason = unplayable_reason(level)) throw Failure(*reason);

    auto stage = std::make_shared<Stage>();
    stage->map = map_of(level, seed);
    stage->start = find_first(stage->map, Tile::mouse).value_or(Cell{});
    stage->seconds = time_limit(level, *stage);
    if (level.is_new_each_play()) stage->dealt_seed = seed;
    const auto tiles = stage->map.tiles();
    for (std::uint32_t place = 0; place < tiles.size(); ++place) {
        if (info(tiles[place]).pickup) stage->pickups.push_back(place);
    }
    stage->grain = static_cast<int>(std::count(tiles.begin(), tiles.end(), Tile::grain));
    return stage;
}

int seconds_with_slack(std::size_t steps, Decimal slack) {
    const auto ticks = static_cast<std::int64_t>(steps) * rules::kMazeTicksPerTile;
    const std::int64_t seconds = engine::ceil_div(ticks * slack.millionths, rules::kTicksPerSecond * Decimal::kOne);
    return static_cast<int>(std::min<std::int64_t>(seconds + rules::kSlackExtraSeconds, limits::kSeconds));
}

}  // namespace granary
