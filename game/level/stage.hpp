#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "game/level/level.hpp"
#include "game/level/lift_path.hpp"
#include "game/level/message.hpp"
#include "game/level/places.hpp"
#include "game/level/route.hpp"

namespace granary {

/// The seed that commands use for a maze that is new at each play.
inline constexpr Seed kDefaultSeed = 1;

/// A creature where it sleeps until the mouse comes near.
struct Spawn {
    std::uint32_t place;  ///< in the map
    Tile tile;
    std::optional<Direction> facing{};
};

/// A level made ready to play. It never changes, so every World that plays it shares one.
struct Stage {
    Format format = kFormat1;
    View view = View::maze;
    Map map;
    Objects fixtures;
    Census census;            ///< with the mouse and creatures that stand on other tiles
    Assumptions assumptions;  ///< those that all its pieces grant
    Cell start;
    int seconds = 0;  ///< without a limit, the longest that any attempt can last
    bool has_time_limit = true;
    std::optional<Seed> dealt_seed;         ///< set for a maze that is new at each play
    std::vector<std::uint32_t> changeable;  ///< the places in `map` of the tiles that can change, ascending
    std::vector<Spawn> spawns;              ///< by place
    std::array<std::array<Cell, 2>, 9> burrows{};
    std::vector<LiftPath> lifts;
    std::map<Place, Tile> boxed_power_ups;
    int grain = 0;  ///< that in boxes included

    Need need;
    Aim aim = Aim::granary;
    bool has_step_rules = false;                               ///< a maze with a piece of format 2, or a need
    std::array<std::vector<Cell>, kPlateTiles.size()> plates;  ///< by letter
    Places sacks;
    Places baits;
    std::optional<Cell> tom;

    /// Nothing in it moves unless the mouse does.
    bool is_step_puzzle() const {
        return has_step_rules && census.of(Role::creature) + census[Tile::trap] + census[Tile::bait] == 0;
    }
    bool has_burrows() const { return burrows != decltype(burrows){}; }
    int plate_count() const { return census[Tile::plate_p] + census[Tile::plate_q] + census[Tile::plate_r]; }

    /// On the plates, or in the granary.
    int sacks_needed() const { return aim == Aim::plates ? plate_count() : need.sacks; }
    /// Of a grain box.
    Tile content_of(Cell box) const;
    /// Whether one lies somewhere, or is in a box.
    bool offers(Tile power_up) const;

    /// The number among `changeable` of a tile that is there.
    std::size_t changeable_number(Cell cell) const;
    /// The number among `spawns` of the first from `cell` on, row by row.
    std::size_t first_spawn_from(Cell cell) const;
    /// Where the mouse stands after a step onto `cell`: there, or at a burrow's other end.
    Cell landing(Cell cell) const;
    /// Whether keys, doors, burrows or mud bear on the way.
    bool is_plain_maze() const;
};

using SharedStage = std::shared_ptr<const Stage>;

/// Why the level can't be played as it is, if it can't.
std::optional<Message> unplayable_reason(const Level& level);

/// The level's drawing with the objects that are tiles laid on its road, or the maze that its recipe gives. `seed`
/// serves where the recipe has none.
Map map_of(const Level& level, Seed seed = kDefaultSeed);

/// Throws the Failure that `unplayable_reason` gives.
SharedStage make_stage(const Level& level, Seed seed = kDefaultSeed);

/// `slack` times so many ticks, and a little more.
int seconds_with_slack(std::int64_t ticks, Decimal slack);

}  // namespace granary
