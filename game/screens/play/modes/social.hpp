#pragma once

#include "game/screens/dialog.hpp"

// The choices and words by which the level in play goes to friends, and is compared with their runs.
namespace granary {

class PlayScreen;

/// Whether the attempt is a win that can be sent: one without help, or in a puzzle with none but undo.
bool can_challenge(const PlayScreen& screen);

/// Opens the share screen, with the run if it can be sent.
Choice share_choice(PlayScreen& screen);
/// The same, but it copies the link at once for a player whose name is known.
Choice reply_choice(PlayScreen& screen);
/// Only for a level with friends' runs.
Choice times_choice(PlayScreen& screen);

/// Who won, and by how much. Empty without a friend's run to compare with.
std::string race_outcome(const PlayScreen& screen);

}  // namespace granary
