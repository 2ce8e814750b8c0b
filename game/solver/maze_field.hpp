#pragma once

#include <span>

#include "game/level/budget.hpp"
#include "game/solver/heuristic.hpp"

namespace granary {

/// The exact distance to the nearest goal from every tile of a maze, for every set of keys in hand.
/// It obeys doors, burrows and mud, and knows nothing of time or danger.
class MazeField : public Heuristic {
public:
    enum class Measure : std::uint8_t { steps, ticks };

    /// The stage must outlive it.
    MazeField(const Stage& stage, std::span<const Cell> goals, Measure measure, const Budget& budget);

    /// False if the budget ran out.
    bool finished() const { return finished_; }
    std::optional<int> distance(Cell cell, Keys keys) const;
    std::optional<Route> way_from(Cell cell, Keys keys) const;
    std::optional<int> ticks_from(const World& world) override {
        return stage_.aim == Aim::plates ? 0 : distance(world.mouse.cell(), world.keys);
    }

private:
    int cost(Cell from, Cell to) const;
    bool fill_layer(Keys keys, std::span<const Cell> goals, Pacer& pacer);

    const Stage& stage_;
    Measure measure_;
    std::array<TileMap<int>, 8> layers_;  // by keys
    bool finished_ = false;
};

}  // namespace granary
