#pragma once

#include <array>
#include <optional>

#include "game/level/recording.hpp"

namespace granary {

/// Turns the keys held, tick by tick, into the directions that the player wants in a maze.
class Steering {
public:
    void read(Input input);

    /// Held, and not cancelled by its opposite.
    bool holds(Direction direction) const { return held_.holds(direction) && !held_.holds(opposite(direction)); }

    /// On a tile's centre: the latest pressed of the wanted directions for which `is_open` holds.
    template <class IsOpen>
    std::optional<Direction> choose(const IsOpen& is_open) {
        std::optional<Direction> chosen;
        for (const Direction direction : latest_first_) {
            if (!chosen && (holds(direction) || direction == unanswered_) && is_open(direction)) chosen = direction;
        }
        if (unanswered_ && (chosen == unanswered_ || !holds(*unanswered_))) unanswered_.reset();
        return chosen;
    }

    /// Between tiles: whether to turn back from `heading`.
    bool turns_back(Direction heading);

    friend bool operator==(const Steering&, const Steering&) = default;

private:
    Input held_;
    std::array<Direction, 4> latest_first_ = kDirections;
    std::optional<Direction> unanswered_;  // a press not yet acted on: once released, it lasts until the next centre
};

}  // namespace granary
