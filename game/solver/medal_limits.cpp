#include "game/solver/medal_limits.hpp"

#include "game/level/limits.hpp"
#include "game/level/rules.hpp"
#include "game/solver/maze_field.hpp"
#include "game/solver/reach.hpp"

namespace granary {

std::int64_t least_ticks_across(const Stage& stage) {
    if (stage.has_burrows()) return 0;
    int columns = limits::kSide;
    for (const Cell granary : find_all(stage.map, Tile::granary))
        columns = std::min(columns, std::abs(granary.x - stage.start.x) - 1);
    // A tick gains at most a running stride and a nudge round a corner.
    return columns * kTile / (rules::kRunSpeed + rules::kCornerNudge + 1);
}

std::optional<std::int64_t> least_ticks_to_win(const Stage& stage, const Budget& budget) {
    if (!stage.assumptions.keeps_walls || !stage.assumptions.keeps_pace || stage.aim == Aim::plates)
        return std::nullopt;
    if (stage.view == View::side) return least_ticks_across(stage);
    const MazeField field(stage, find_all(stage.map, Tile::granary), MazeField::Measure::ticks, budget);
    return field.finished() ? field.distance(stage.start, 0) : std::nullopt;
}

std::optional<Cell> grain_out_of_reach(const Stage& stage, const Budget& budget) {
    const auto reach = stage.assumptions.keeps_walls && stage.grain > 0 ? Reach::of(stage, budget) : std::nullopt;
    if (!reach) return std::nullopt;
    for (const Cell grain : find_all(stage.map, Tile::grain)) {
        if (!reach->contains(grain)) return grain;
    }
    return std::nullopt;
}

}  // namespace granary
