#pragma once

#include <string>

#include "game/files/disk.hpp"
#include "game/level/text.hpp"

namespace granary {

/// What a list of packs shows of one.
struct PackLabel {
    Path path;
    std::string id;  ///< the file's name, where the pack gives none or can't be read
    Text name{};
};

/// Skips the levels and the journey, so it is quick, and can't tell whether the pack is broken. It doesn't throw.
PackLabel read_label(const Path& path);

}  // namespace granary
