#include "game/solver/maze_field.hpp"

#include <queue>

#include "game/world/maze/maze.hpp"

namespace granary {
namespace {

bool can_enter(const Map& map, Cell cell, Keys keys) { return !is_wall(map, cell) && !is_locked(map[cell], keys); }

}  // namespace

MazeField::MazeField(const Stage& stage, std::span<const Cell> goals, Measure measure, const Budget& budget)
    : stage_(stage), measure_(measure) {
    Pacer pacer(budget);
    // A layer starts from the keys that it lacks, so those with more keys come first.
    for (int keys = keys_in(stage); keys >= 0; --keys) {
        if ((keys & ~keys_in(stage)) == 0 && !fill_layer(static_cast<Keys>(keys), goals, pacer)) return;
    }
    finished_ = true;
}

int MazeField::cost(Cell from, Cell to) const {
    return measure_ == Measure::steps ? 1 : ticks_between(stage_.map[from], stage_.map[to]);
}

/// Dijkstra's search, backwards from the goals.
bool MazeField::fill_layer(Keys keys, std::span<const Cell> goals, Pacer& pacer) {
    const Map& map = stage_.map;
    const int work_of_a_pass = static_cast<int>(map.tiles().size() / 64);
    if (!pacer.allows(work_of_a_pass)) return false;
    TileMap<int>& layer = layers_[keys] = {map.width(), map.height(), kNoWay};
    using Entry = std::pair<int, std::size_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    const auto offer = [&](Cell cell, int distance) {
        if (distance >= layer[cell]) return;
        layer[cell] = distance;
        open.emplace(distance, map.index_of(cell));
    };
    for (const Cell goal : goals) offer(goal, 0);
    for (const Tile key : kKeyTiles) {
        if ((key_given_by(key) & keys) != 0 || stage_.census[key] == 0) continue;
        if (!pacer.allows(work_of_a_pass)) return false;
        for (const Cell cell : find_all(map, key)) offer(cell, layers_[keys | key_given_by(key)][cell]);
    }

    while (!open.empty()) {
        if (!pacer.allows(4)) return false;
        const int distance = open.top().first;
        const Cell stood = map.cell_of(open.top().second);
        open.pop();
        if (distance > layer[stood]) continue;
        const Cell entered = stage_.landing(stood);
        for (const Direction direction : kDirections) {
            const Cell from = entered + direction;
            const bool can_stand =
                can_enter(map, from, keys) && map[from] != Tile::granary && (key_given_by(map[from]) & ~keys) == 0;
            if (can_stand) offer(from, distance + cost(from, entered));
        }
    }
    return true;
}

std::optional<int> MazeField::distance(Cell cell, Keys keys) const {
    const int found = finished_ ? layers_[keys][cell] : kNoWay;
    return found == kNoWay ? std::nullopt : std::optional(found);
}

std::optional<Route> MazeField::way_from(Cell cell, Keys keys) const {
    if (!distance(cell, keys)) return std::nullopt;
    Route route;
    while (layers_[keys][cell] > 0) {
        keys |= key_given_by(stage_.map[cell]);
        route.push_back(*std::find_if(kDirections.begin(), kDirections.end(), [&](Direction direction) {
            const Cell next = cell + direction;
            return can_enter(stage_.map, next, keys) &&
                   layers_[keys][stage_.landing(next)] == layers_[keys][cell] - cost(cell, next);
        }));
        cell = stage_.landing(cell + route.back());
    }
    return route;
}

}  // namespace granary
