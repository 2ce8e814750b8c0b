#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/files/pack_reader.hpp"

namespace granary {

/// The packs in the player's folder. Whatever is replaced or removed is set aside there, never deleted.
class Library {
public:
    struct Entry {
        Path path;
        SharedPackFile file{};  ///< null for a broken pack
        std::exception_ptr failure{};
    };

    /// What to do about a different pack that has the same id.
    enum class OnClash : std::uint8_t { refuse, replace, keep_both };

    struct Installed {
        enum class Kind : std::uint8_t { added, renamed, unchanged, replaced };
        Kind kind;
        Path path;
        std::string id;
        Path set_aside{};

        Message message() const;
    };

    struct Clash : Failure {
        using Failure::Failure;
    };

    explicit Library(const Path& player_folder)
        : folder_(player_folder / "packs"), attic_(player_folder / "old-packs") {}

    const Path& folder() const { return folder_; }
    std::vector<Entry> entries() const;

    /// Another version of an installed pack takes its place. Throws a Clash where told to refuse.
    Installed install(const PackFile& file, OnClash on_clash) const;
    /// Returns where it went.
    Path remove(const Path& path) const;

private:
    Path copy_to_attic(const Path& path) const;

    Path folder_;
    Path attic_;
};

bool has_pack_extension(const Path& path);

}  // namespace granary
