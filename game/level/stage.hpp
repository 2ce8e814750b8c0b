#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "game/level/level.hpp"
#include "game/level/message.hpp"

namespace granary {

/// The seed that commands use for a maze that is new at each play.
inline constexpr Seed kDefaultSeed = 1;

/// A level made ready to play. It never changes, so every World that plays it shares one.
struct Stage {
    Map map;
    Cell start;
    int seconds = 0;
    std::optional<Seed> dealt_seed;      ///< set for a maze that is new at each play
    std::vector<std::uint32_t> pickups;  ///< their places in `map`, ascending
    int grain = 0;

    /// The pick-up's number among `pickups`.
    std::size_t pickup_at(Cell cell) const;
};

using SharedStage = std::shared_ptr<const Stage>;

/// Why the level can't be played as it is, if it can't.
std::optional<Message> unplayable_reason(const Level& level);

/// The level's drawing, or the maze that its recipe gives. `seed` serves where the recipe has none.
Map map_of(const Level& level, Seed seed = kDefaultSeed);

/// Throws the Failure that `unplayable_reason` gives.
SharedStage make_stage(const Level& level, Seed seed = kDefaultSeed);

/// `slack` times what a way of so many steps takes, and a little more.
int seconds_with_slack(std::size_t steps, Decimal slack);

}  // namespace granary
