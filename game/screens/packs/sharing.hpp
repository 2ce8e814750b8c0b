#pragma once

#include "game/editor/proofs.hpp"
#include "game/screens/game.hpp"

namespace granary {

/// Proves the pack's levels, says which it couldn't, and offers the pack as a file or on the clipboard.
/// `original`, the text whose comments are kept, may be null. `id` serves where the pack has none.
void share_pack(Game& game, Pack pack, SharedPackFile original, const std::string& id, OwnWins own_wins = {});

}  // namespace granary
