#pragma once

#include "game/level/level.hpp"

namespace granary {

/// A bare field or floor with a mouse and a granary: a level that can be played at once.
Level starting_level(View view = View::maze);
/// The maze that a generated level gives for this seed, as a drawn level with the same time.
Level as_drawn(Level level, Seed seed);

}  // namespace granary
