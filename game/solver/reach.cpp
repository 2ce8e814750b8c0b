#include "game/solver/reach.hpp"

namespace granary {

std::optional<Reach> Reach::of(const Stage& stage, const Budget& budget) {
    constexpr std::uint8_t stood_on = 1;
    constexpr std::uint8_t entered = 2;
    const Map& map = stage.map;
    Reach reach;
    // A mouse may dip into the pit under a block, and come up again off a creature.
    reach.reached_ = {map.width(), map.height() + (stage.view == View::side ? 1 : 0), 0};
    Keys keys = 0;
    std::vector<Cell> pending{stage.start};
    std::vector<Cell> doors;
    reach.reached_[stage.start] = stood_on | entered;

    const auto enter = [&](Cell cell) {
        const Tile tile = map.at_or(cell, Tile::road);
        if ((stage.view == View::side ? is_masonry(tile) : tile == Tile::wall) || (reach.reached_[cell] & entered) != 0)
            return;
        if (is_locked(tile, keys)) {
            doors.push_back(cell);
            return;
        }
        reach.reached_[cell] |= entered;
        keys |= key_given_by(tile);
        reach.has_granary_ = reach.has_granary_ || tile == Tile::granary;
        // From the side, the mouse can brush past a granary.
        if (tile == Tile::granary && stage.view == View::maze) return;
        if (is_burrow(tile) && stage.view == View::side) pending.push_back(cell);
        pending.push_back(is_burrow(tile) ? stage.landing(cell) : cell);
        reach.reached_[pending.back()] |= stood_on;
    };
    for (Pacer pacer(budget); !pending.empty();) {
        if (!pacer.allows()) return std::nullopt;
        const Cell cell = pending.back();
        pending.pop_back();
        for (const Direction direction : kDirections) {
            if (reach.reached_.contains(cell + direction)) enter(cell + direction);
        }
        if (!pending.empty()) continue;
        for (const Cell door : std::exchange(doors, {})) enter(door);
    }
    reach.has_locked_door_ = !doors.empty();
    return reach;
}

}  // namespace granary
