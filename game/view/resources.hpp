#pragma once

#include "engine/media/fonts.hpp"
#include "game/files/disk.hpp"

namespace granary {

/// Where the files that ship with the game are.
struct Resources {
    Path root;

    /// Looks beside the program and nowhere else, so an installed tree works wherever it is moved.
    /// Throws std::runtime_error, since without them there is no language to explain it in.
    static Resources find();

    Path sprites() const { return root / "sprites"; }
    Path sounds() const { return root / "sounds"; }
    Path music() const { return root / "music"; }
    Path languages() const { return root / "lang"; }
    Path packs() const { return root / "packs"; }
    Path ready_images() const { return root / "ready"; }
    engine::FontFiles fonts() const;
};

}  // namespace granary
