#pragma once

#include "game/files/pack_reader.hpp"

namespace granary {

struct WrittenPack {
    std::string bytes;
    std::size_t comments_lost = 0;  ///< with the notes that stood under the names of newer fields
};

/// Given the file that the pack came from, changes only what differs in it: comments, unknown fields and untouched
/// levels stay byte for byte. The result has been read back and compared; a pack that can't be stored is a Failure.
WrittenPack write_pack(const Pack& pack, const PackFile* original = nullptr);

/// Equal in all that a file holds.
bool same_content(const Pack& a, const Pack& b);

}  // namespace granary
