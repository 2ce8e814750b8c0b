#include "game/solver/steps/sack_field.hpp"

#include <numeric>

namespace granary {

SackField::SackField(const Stage& stage) : stage_(stage), wanted_(stage.sacks_needed()) {
    if (wanted_ == 0) return;
    const Map& map = stage.map;
    pushes_ = {map.width(), map.height(), kDead};
    std::vector<Cell> queue = find_all(map, Tile::granary);
    for (const auto& plates : stage.plates) {
        if (stage.aim == Aim::plates) queue.insert(queue.end(), plates.begin(), plates.end());
    }
    for (const Cell target : queue) pushes_[target] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const Direction direction : kDirections) {
            const Cell from = queue[next] + direction;
            if (is_wall(map, from) || is_wall(map, from + direction) || pushes_[from] != kDead) continue;
            pushes_[from] = pushes_[queue[next]] + 1;
            queue.push_back(from);
        }
    }
}

std::optional<int> SackField::pushes_left(std::span<const Place> sacks, int stored) const {
    const auto count = static_cast<std::size_t>(wanted(stored));
    if (count == 0) return 0;
    if (sacks.size() == count) {
        int sum = 0;
        for (const Place sack : sacks) {
            const int pushes = pushes_.at_or(cell_of_place(sack), kDead);
            if (pushes == kDead) return std::nullopt;
            sum += pushes;
        }
        return sum;
    }
    distances_.clear();
    for (const Place sack : sacks) {
        if (const int pushes = pushes_.at_or(cell_of_place(sack), kDead); pushes != kDead) distances_.push_back(pushes);
    }
    if (distances_.size() < count) return std::nullopt;
    if (distances_.size() > count) std::sort(distances_.begin(), distances_.end());
    return std::accumulate(distances_.begin(), distances_.begin() + static_cast<std::ptrdiff_t>(count), 0);
}

/// Those that are being asked about count as walls for their neighbours, since none of a ring can move first.
bool SackField::is_stuck(std::span<const Place> sacks, Cell cell, bool spares_none, std::vector<Cell>& stuck) const {
    constexpr std::size_t largest_group = 12;
    const std::size_t before = stuck.size();
    if (before == largest_group) return false;
    stuck.push_back(cell);
    const auto holds = [&](Cell side) {
        return is_wall(stage_.map, side) || std::find(stuck.begin(), stuck.end(), side) != stuck.end() ||
               (std::binary_search(sacks.begin(), sacks.end(), place_of_cell(side)) &&
                is_stuck(sacks, side, spares_none, stuck));
    };
    const auto is_held_along = [&](Direction direction) {
        const Cell one = cell + direction;
        const Cell other = cell + opposite(direction);
        return is_wall(stage_.map, other) || holds(one) || holds(other) ||
               (spares_none && is_dead(one) && is_dead(other));
    };
    if (is_held_along(Direction::right) && is_held_along(Direction::down)) return true;
    stuck.resize(before);
    return false;
}

bool SackField::is_frozen_for_good(std::span<const Place> sacks, Cell moved, int stored) const {
    if (wanted(stored) == 0) return false;
    const auto spare = std::count_if(sacks.begin(), sacks.end(),
                                     [this](Place sack) { return pushes_.contains(cell_of_place(sack)); }) -
                       wanted(stored);
    stuck_.clear();
    return is_stuck(sacks, moved, spare == 0, stuck_) &&
           std::count_if(stuck_.begin(), stuck_.end(), [this](Cell cell) { return pushes_[cell] != 0; }) > spare;
}

}  // namespace granary
