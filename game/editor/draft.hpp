#pragma once

#include "game/files/pack_reader.hpp"
#include "game/files/recovery.hpp"

namespace granary {

/// What an editor starts from.
struct Draft {
    Pack pack;
    std::size_t level = 0;
    SharedPackFile original{};  ///< the text whose comments and layout are kept
    Home home{};
    std::shared_ptr<RecoverySlot> recovered{};

    /// `path` may be empty.
    static Draft blank(const Path& path = {});
    static Draft of_file(SharedPackFile file, std::size_t level = 0);
    /// The player's own copy of a built-in pack: it has no file yet, and not the pack's id.
    static Draft copy_of(SharedPackFile file, std::size_t level = 0);
    static Draft of_level(Level level);
    static Draft of_recovery(std::shared_ptr<RecoverySlot> slot);
};

}  // namespace granary
