#pragma once

#include <optional>
#include <span>

#include "game/level/stage.hpp"

namespace granary {

/// How near sacks are to where the goal needs them, by the walls alone. What it calls lost is lost.
class SackField {
public:
    explicit SackField(const Stage& stage);

    /// How many more must get there.
    int wanted(int stored) const { return wanted_ == 0 ? 0 : std::max(0, wanted_ - stored); }
    bool is_dead(Cell cell) const { return pushes_[cell] == kDead; }
    /// The fewest tiles that sacks must yet be moved. Nothing where too few can get there. The places are in order,
    /// and end at any that is outside the map.
    std::optional<int> pushes_left(std::span<const Place> sacks, int stored) const;
    /// Whether the sack in that cell has wedged more sacks, off their targets, than can be spared.
    bool is_frozen_for_good(std::span<const Place> sacks, Cell moved, int stored) const;

private:
    static constexpr int kDead = -1;

    bool is_stuck(std::span<const Place> sacks, Cell cell, bool spares_none, std::vector<Cell>& stuck) const;

    const Stage& stage_;
    int wanted_;
    TileMap<int> pushes_;
    mutable std::vector<int> distances_;  // only so that no call allocates
    mutable std::vector<Cell> stuck_;
};

}  // namespace granary
