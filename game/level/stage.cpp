#include "game/level/stage.hpp"

#include <algorithm>

#include "game/level/flood.hpp"
#include "game/level/generator.hpp"
#include "game/level/limits.hpp"
#include "game/level/rules.hpp"

namespace granary {
namespace {

int time_limit(const Level& level, const Stage& stage) {
    if (level.seconds) return *level.seconds;
    if (!level.recipe || !level.recipe->slack) return default_seconds(level.width(), level.height());
    const auto way = Flood(stage.map, stage.start).shortest_way();
    return seconds_with_slack(std::ssize(way.value_or(Route{})) * rules::kMazeTicksPerTile, *level.recipe->slack);
}

std::optional<Message> fault_in(const Census& census) {
    if (census[Tile::mouse] == 0) return Message{"level.no-mouse"};
    if (census[Tile::granary] == 0) return Message{"level.no-granary"};
    for (const TileInfo& row : kTiles) {
        if (is_burrow(row.tile) && census[row.tile] != 0 && census[row.tile] != 2) {
            return Message{"level.odd-burrow",
                           {{"digit", std::string(1, static_cast<char>(row.tile))}, {"count", census[row.tile]}}};
        }
    }
    return std::nullopt;
}

std::size_t pair_of(Tile burrow) { return static_cast<std::size_t>(burrow) - static_cast<std::size_t>(Tile::burrow_1); }

void list_special_tiles(Stage& stage) {
    for (const TileInfo& row : kTiles) {
        if (stage.census[row.tile] == 0 || (row.role == Role::fixed && !is_burrow(row.tile))) continue;
        const std::vector<Cell> cells = find_all(stage.map, row.tile);
        if (is_burrow(row.tile)) stage.burrows[pair_of(row.tile)] = {cells[0], cells[1]};
        for (const Cell cell : cells) {
            const auto place = static_cast<std::uint32_t>(stage.map.index_of(cell));
            if (can_change(row.role)) stage.changeable.push_back(place);
            if (row.role == Role::creature) stage.spawns.push_back({place, row.tile});
        }
    }
    std::sort(stage.changeable.begin(), stage.changeable.end());
    std::sort(stage.spawns.begin(), stage.spawns.end(),
              [](const Spawn& a, const Spawn& b) { return a.place < b.place; });
}

}  // namespace

std::size_t Stage::changeable_number(Cell cell) const {
    return static_cast<std::size_t>(std::lower_bound(changeable.begin(), changeable.end(), map.index_of(cell)) -
                                    changeable.begin());
}

std::size_t Stage::first_spawn_from(Cell cell) const {
    const auto is_before = [place = map.index_of(cell)](const Spawn& spawn) { return spawn.place < place; };
    return static_cast<std::size_t>(std::partition_point(spawns.begin(), spawns.end(), is_before) - spawns.begin());
}

Cell Stage::landing(Cell cell) const {
    if (!is_burrow(map[cell])) return cell;
    const auto& ends = burrows[pair_of(map[cell])];
    return ends[0] == cell ? ends[1] : ends[0];
}

bool Stage::is_plain_maze() const {
    return view == View::maze && std::none_of(kTiles.begin(), kTiles.end(), [this](const TileInfo& row) {
               return census[row.tile] > 0 &&
                      (key_needed_by(row.tile) != 0 || is_burrow(row.tile) || row.tile == Tile::mud);
           });
}

std::optional<Message> unplayable_reason(const Level& level) {
    if (!level.recipe) return fault_in(Census(level.map));
    return level.view == View::side ? std::optional(Message{"level.generated-side"}) : std::nullopt;
}

Map map_of(const Level& level, Seed seed) {
    return level.recipe ? generate_maze(*level.recipe, level.recipe->seed.value_or(seed)) : level.map;
}

SharedStage make_stage(const Level& level, Seed seed) {
    auto stage = std::make_shared<Stage>();
    stage->view = level.view;
    stage->map = map_of(level, seed);
    stage->census = Census(stage->map);
    if (const auto reason = level.recipe ? unplayable_reason(level) : fault_in(stage->census)) throw Failure(*reason);
    stage->start = find_first(stage->map, Tile::mouse).value_or(Cell{});
    stage->seconds = time_limit(level, *stage);
    if (level.is_new_each_play()) stage->dealt_seed = seed;
    stage->grain = stage->census[Tile::grain] + stage->census[Tile::grain_box];

    list_special_tiles(*stage);
    return stage;
}

int seconds_with_slack(std::int64_t ticks, Decimal slack) {
    const std::int64_t seconds = engine::ceil_div(ticks * slack.millionths, rules::kTicksPerSecond * Decimal::kOne);
    return static_cast<int>(std::min<std::int64_t>(seconds + rules::kSlackExtraSeconds, limits::kSeconds));
}

}  // namespace granary
