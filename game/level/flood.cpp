#include "game/level/flood.hpp"

#include <algorithm>
#include <memory>

namespace granary {

Flood::Flood(const Map& map, Cell start, const Budget& budget) : marks_(map.width() + 2, map.height() + 2, kWall) {
    for (int y = 0; y < map.height(); ++y) {
        const auto row = map.row(y);
        std::transform(row.begin(), row.end(), &marks_[{1, y + 1}], [](Tile tile) {
            return static_cast<Mark>((tile == Tile::wall ? kWall : kRoad) | (tile == Tile::granary ? kGranary : kRoad));
        });
    }

    constexpr std::size_t tiles_between_checks = 1U << 16U;
    Mark* const marks = marks_.tiles().data();
    const auto stride = static_cast<std::uint32_t>(marks_.width());
    const std::array<std::uint32_t, 4> steps{1, stride, 0U - 1, 0U - stride};  // as kDirections, modulo 2^32
    // Left uninitialised, so that a short walk touches little memory.
    const auto queue = std::make_unique_for_overwrite<std::uint32_t[]>(map.tiles().size() + 1);
    std::size_t end = 0;
    queue[end++] = static_cast<std::uint32_t>(marks_.index_of(start + Cell{1, 1}));
    marks[queue[0]] = kStart;

    for (std::size_t next = 0; next < end && !granary_; ++next) {
        if ((next + 1) % tiles_between_checks == 0 &&
            !budget.allows(static_cast<int>(next * Budget::kAllDone / map.tiles().size())))
            return;
        const std::uint32_t here = queue[next];
        for (unsigned direction = 0; direction < steps.size(); ++direction) {
            const std::uint32_t there = here + steps[direction];
            const unsigned found = marks[there];
            // Arithmetic in place of a branch, since which way a maze turns can't be predicted.
            const unsigned is_new = found == kRoad ? 1 : 0;
            marks[there] = static_cast<Mark>(found + (is_new * (kFirstDirection + direction)));
            queue[end] = there;
            end += is_new;
            if (found == kGranary && !granary_) {
                marks[there] = static_cast<Mark>(kFirstDirection + direction);
                granary_ = there;
            }
        }
    }
    finished_ = true;
}

std::optional<Route> Flood::shortest_way() const {
    if (!granary_) return std::nullopt;
    Route route;
    for (Cell cell = marks_.cell_of(*granary_); marks_[cell] != kStart; cell = cell + opposite(route.back())) {
        route.push_back(static_cast<Direction>(marks_[cell] - kFirstDirection));
    }
    std::reverse(route.begin(), route.end());
    return route;
}

}  // namespace granary
