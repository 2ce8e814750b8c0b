#pragma once

#include "game/editor/project.hpp"
#include "game/screens/game.hpp"

namespace granary {

// The ways into the editor.

/// The file itself, or the player's own copy if it ships with the game.
Draft draft_for(const Game& game, SharedPackFile file, std::size_t level);
/// With the pack that it had open last, or with a new one.
void reopen_editor(Game& game);
void open_editor(Game& game, Draft draft);
/// Asks about work that an editor left unsaved when it was killed, if there is any.
void offer_recovery(Game& game);

}  // namespace granary
