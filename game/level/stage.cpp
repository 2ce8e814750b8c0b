#include "game/level/stage.hpp"

#include <algorithm>
#include <set>

#include "game/level/flood.hpp"
#include "game/level/generator.hpp"
#include "game/level/limits.hpp"
#include "game/level/rules.hpp"

namespace granary {
namespace {

int time_limit(const Level& level, const Stage& stage) {
    if (level.seconds) return level.seconds == kNoTimeLimit ? limits::kSeconds : *level.seconds;
    if (!level.recipe || !level.recipe->slack) return default_seconds(level.width(), level.height());
    // The limit is part of the rules, so this must finish; it takes less time than making the maze did.
    const auto way = Flood(stage.map, stage.start, Budget::unlimited()).shortest_way();
    return seconds_with_slack(std::ssize(way.value_or(Route{})) * rules::kMazeTicksPerTile, *level.recipe->slack);
}

/// The tile of a mouse or a creature that `map` couldn't take, since it stands on another.
std::optional<Tile> tile_on_top(const Object& object, const Map& map) {
    const Tile* const tile = std::get_if<Tile>(&object.kind);
    return tile != nullptr && *tile != map[object.at] ? std::optional(*tile) : std::nullopt;
}

Census census_of(const Map& map, const Objects& objects) {
    Census census(map);
    for (const Object& object : objects) {
        if (const auto tile = tile_on_top(object, map)) census.add(*tile);
    }
    return census;
}

std::optional<Message> fault_in(const Objects& objects, const Map& map, View view) {
    std::set<std::pair<std::size_t, std::size_t>> taken;  // a cell has room for a tile and a fixture
    for (const Object& object : objects) {
        if (!map.contains(object.get<Cell>(Property::to).value_or(object.at)))
            return Message{"object.leaves-map", cell_arguments(object.at)};
        const bool has_room = can_stand_on(object.kind, map[object.at], view);
        if (has_room && taken.emplace(map.index_of(object.at), object.kind.index()).second) continue;
        return Message{has_room ? "object.together" : "object.no-room",
                       cell_arguments(object.at, {{"kind", name_of(object.kind)}, {"tile", name_of(map[object.at])}})};
    }
    return std::nullopt;
}

std::optional<Message> fault_in_goal(const Level& level, const Census& census) {
    if (level.view == View::side && (level.aim == Aim::plates || level.need != Need{}))
        return Message{"level.goal-from-side"};
    if (level.aim == Aim::granary)
        return census[Tile::granary] == 0 ? std::optional(Message{"level.no-granary"}) : std::nullopt;
    if (census[Tile::granary] > 0 || level.need != Need{}) return Message{"level.plates-and-granary"};
    const bool has_plate =
        std::any_of(kPlateTiles.begin(), kPlateTiles.end(), [&](Tile plate) { return census[plate] > 0; });
    return has_plate ? std::nullopt : std::optional(Message{"level.no-plate"});
}

std::optional<Message> fault_in(const Level& level, const Census& census) {
    if (census[Tile::mouse] > 1) return Message{"map.second-mouse"};
    if (census[Tile::mouse] == 0) return Message{"level.no-mouse"};
    if (auto fault = fault_in_goal(level, census)) return fault;
    if (census[Tile::tom] > 1) return Message{"level.second-tom"};
    for (const Tile gate : kGateTiles) {
        const Tile plate = kPlateTiles[letter_number(gate)];
        if (census[gate] > 0 && census[plate] == 0)
            return Message{"level.gate-without-plate",
                           {{"gate", std::string(1, static_cast<char>(gate))},
                            {"plate", std::string(1, static_cast<char>(plate))}}};
    }
    for (const TileInfo& row : kTiles) {
        if (is_burrow(row.tile) && census[row.tile] != 0 && census[row.tile] != 2) {
            return Message{"level.odd-burrow",
                           {{"digit", std::string(1, static_cast<char>(row.tile))}, {"count", census[row.tile]}}};
        }
    }
    return std::nullopt;
}

std::size_t pair_of(Tile burrow) { return static_cast<std::size_t>(burrow) - static_cast<std::size_t>(Tile::burrow_1); }

Assumptions assumptions_of(const Stage& stage) {
    Assumptions granted = stage.need == Need{} ? kStill : kHazard;
    for (const TileInfo& row : kTiles) {
        if (stage.census[row.tile] > 0) granted = granted & row.assumptions;
    }
    for (const Object& object : stage.fixtures) granted = granted & info(std::get<Fixture>(object.kind)).assumptions;
    return granted;
}

bool comes_before(const Spawn& a, const Spawn& b) { return a.place < b.place; }

void add_piece(Stage& stage, Tile tile, Cell cell) {
    if (tile == Tile::sack) stage.sacks.add(cell);
    if (tile == Tile::bait) stage.baits.add(cell);
    if (tile == Tile::tom) stage.tom = cell;
}

void add_objects(Stage& stage, const Objects& objects) {
    const auto drawn_spawns = static_cast<std::ptrdiff_t>(stage.spawns.size());
    std::vector<Spawn> on_top;
    for (const Object& object : objects) {
        if (std::holds_alternative<Fixture>(object.kind)) stage.fixtures.push_back(object);
        if (object.kind == ObjectKind(Fixture::lift)) stage.lifts.push_back(LiftPath::of(object));
        if (const auto content = object.get<Tile>(Property::holds); content && is_power_up(*content))
            stage.boxed_power_ups.emplace(place_of_cell(object.at), *content);
        if (object.kind == ObjectKind(Tile::mouse)) stage.start = object.at;
        if (const auto tile = tile_on_top(object, stage.map)) add_piece(stage, *tile, object.at);
        if (!is_creature(object.kind)) continue;
        const Spawn spawn{static_cast<std::uint32_t>(stage.map.index_of(object.at)), std::get<Tile>(object.kind),
                          object.get<Direction>(Property::facing)};
        if (tile_on_top(object, stage.map)) {
            on_top.push_back(spawn);
        } else {
            stage.spawns[stage.first_spawn_from(object.at)] = spawn;
        }
    }
    // The order of a level's objects is no part of it.
    std::sort(stage.lifts.begin(), stage.lifts.end(),
              [](const LiftPath& a, const LiftPath& b) { return place_of_cell(a.from) < place_of_cell(b.from); });
    std::sort(on_top.begin(), on_top.end(), comes_before);
    stage.spawns.insert(stage.spawns.end(), on_top.begin(), on_top.end());
    std::inplace_merge(stage.spawns.begin(), stage.spawns.begin() + drawn_spawns, stage.spawns.end(), comes_before);
}

void list_special_tiles(Stage& stage) {
    for (const TileInfo& row : kTiles) {
        if (stage.census[row.tile] == 0) continue;
        if (row.format > kFormat1 && stage.view == View::maze) stage.has_step_rules = true;
        if (row.role == Role::fixed && !is_burrow(row.tile) && !is_plate(row.tile)) continue;
        const std::vector<Cell> cells = find_all(stage.map, row.tile);
        if (is_burrow(row.tile)) stage.burrows[pair_of(row.tile)] = {cells[0], cells[1]};
        if (is_plate(row.tile)) stage.plates[letter_number(row.tile)] = cells;
        for (const Cell cell : cells) {
            const auto place = static_cast<std::uint32_t>(stage.map.index_of(cell));
            add_piece(stage, row.tile, cell);
            if (can_change(row.role)) stage.changeable.push_back(place);
            if (row.role == Role::creature) stage.spawns.push_back({place, row.tile});
        }
    }
    std::sort(stage.changeable.begin(), stage.changeable.end());
    std::sort(stage.spawns.begin(), stage.spawns.end(), comes_before);
}

}  // namespace

Tile Stage::content_of(Cell box) const {
    const auto found = boxed_power_ups.find(place_of_cell(box));
    return found == boxed_power_ups.end() ? Tile::grain : found->second;
}

bool Stage::offers(Tile power_up) const {
    return census[power_up] > 0 || std::any_of(boxed_power_ups.begin(), boxed_power_ups.end(),
                                               [power_up](const auto& box) { return box.second == power_up; });
}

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
    return view == View::maze && !has_step_rules &&
           std::none_of(kTiles.begin(), kTiles.end(), [this](const TileInfo& row) {
               return census[row.tile] > 0 &&
                      (key_needed_by(row.tile) != 0 || is_burrow(row.tile) || row.tile == Tile::mud);
           });
}

std::optional<Message> unplayable_reason(const Level& level) {
    if (level.recipe && level.view == View::side) return Message{"level.generated-side"};
    if (level.recipe) return level.aim == Aim::plates ? std::optional(Message{"level.no-plate"}) : std::nullopt;
    if (level.objects.empty()) return fault_in(level, Census(level.map));
    const Map map = map_of(level);
    if (auto fault = fault_in(level.objects, map, level.view)) return fault;
    return fault_in(level, census_of(map, level.objects));
}

Map map_of(const Level& level, Seed seed) {
    if (level.recipe) return generate_maze(*level.recipe, level.recipe->seed.value_or(seed));
    Map map = level.map;
    for (const Object& object : level.objects) {
        const Tile* const tile = std::get_if<Tile>(&object.kind);
        if (tile != nullptr && map[object.at] == Tile::road) map[object.at] = *tile;
    }
    return map;
}

SharedStage make_stage(const Level& level, Seed seed) {
    auto stage = std::make_shared<Stage>();
    stage->format = level.format;
    stage->view = level.view;
    stage->map = map_of(level, seed);
    stage->census = census_of(stage->map, level.objects);
    if (const auto reason =
            level.recipe || !level.objects.empty() ? unplayable_reason(level) : fault_in(level, stage->census))
        throw Failure(*reason);
    stage->start = find_first(stage->map, Tile::mouse).value_or(Cell{});
    stage->seconds = time_limit(level, *stage);
    stage->has_time_limit = level.seconds != kNoTimeLimit;
    if (level.is_new_each_play()) stage->dealt_seed = seed;

    stage->need = level.need;
    stage->aim = level.aim;
    stage->has_step_rules = level.need != Need{};
    list_special_tiles(*stage);
    add_objects(*stage, level.objects);
    stage->grain =
        stage->census[Tile::grain] + stage->census[Tile::grain_box] - static_cast<int>(stage->boxed_power_ups.size());
    stage->assumptions = assumptions_of(*stage);
    return stage;
}

int seconds_with_slack(std::int64_t ticks, Decimal slack) {
    const std::int64_t seconds = engine::ceil_div(ticks * slack.millionths, rules::kTicksPerSecond * Decimal::kOne);
    return static_cast<int>(std::min<std::int64_t>(seconds + rules::kSlackExtraSeconds, limits::kSeconds));
}

}  // namespace granary
