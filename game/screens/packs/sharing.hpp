#pragma once

#include "game/editor/proofs.hpp"
#include "game/screens/game.hpp"

namespace granary {

/// Proves the pack's levels, says which it couldn't, and offers the pack, or one of its levels, on the share screen.
/// `original`, the text whose comments are kept, may be null. `id` serves where the pack has none.
/// A pack that has changed goes out with the next revision, and `keep_revision` is then told of it.
void share_pack(Game& game, Pack pack, SharedPackFile original, const std::string& id,
                const std::function<void(std::uint64_t)>& keep_revision, OwnWins own_wins = {});

}  // namespace granary
