#pragma once

#include <optional>

#include "game/files/pack_reader.hpp"

namespace granary {

struct StoredPack {
    std::string bytes;
    std::optional<Path> backup;  ///< the original text, kept because some of its comments could not be
};

/// Writes the pack as `write_pack` gives it. If this throws, the file at `path` is as it was.
StoredPack store_pack(const Pack& pack, const PackFile* original, const Path& path);

/// Whether the file is there, and no longer what was read.
bool has_changed_on_disk(const PackFile& file);

}  // namespace granary
