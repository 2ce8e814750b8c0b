#pragma once

#include <cstdint>
#include <string>

#include "game/files/disk.hpp"
#include "game/level/level.hpp"

namespace granary {

/// What this player last installed or shared under each pack id. From it the game can tell whether a pack has been
/// changed here since. It holds nothing that the player made, so a lost entry costs at most a question.
class Ledger {
public:
    explicit Ledger(const Path& player_folder) : folder_(player_folder / "ledger") {}

    /// Whether these are the very bytes that were last installed under the id.
    bool was_installed(const std::string& id, std::string_view bytes) const;
    void note_installed(const std::string& id, const Pack& pack, std::string_view bytes) const;

    /// The revision to share the pack with: the next one, unless it is as it was last shared or installed.
    std::uint64_t revision_for(const Pack& pack) const;
    void note_shared(const Pack& pack) const;

private:
    struct Entry {
        std::uint64_t revision = 0;
        std::uint64_t content = 0;
        std::uint64_t installed_bytes = 0;
    };

    Path path_of(const std::string& id) const;
    Entry read(const std::string& id) const;
    void write(const std::string& id, const Entry& entry) const;

    Path folder_;
};

}  // namespace granary
