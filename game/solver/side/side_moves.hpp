#pragma once

#include "engine/core/random.hpp"
#include "game/world/world.hpp"

// What a search of a side level tries, and which worlds it takes for the same.
namespace granary {

/// Each is how many of its moves make a usual one.
enum class Fineness : std::uint8_t { coarse = 1, fine = 2 };

/// Every set of keys that can make a difference just now, each held for a few ticks. The first is to go on as before.
std::vector<Recording::Stretch> side_moves(const World& world, Fineness fineness);

/// With places and speeds rounded. `feats` is what `feats_of` gives.
std::uint64_t side_identity(const World& world, engine::QuickHash feats, Fineness fineness);

/// What makes a place worth trying afresh. `crates` are their numbers among the tiles that can change.
engine::QuickHash feats_of(const World& world, const std::vector<std::size_t>& crates);

/// In ticks. A heuristic knows nothing of shells, which break crates and work levers that the mouse can't.
int promise_of_shells(const World& world);

/// Whether the path of one comes near the mouse.
bool is_near_lift(const World& world);

}  // namespace granary
