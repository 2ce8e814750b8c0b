#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/files/ledger.hpp"
#include "game/files/pack_label.hpp"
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

    /// What to do about a pack with the same id that is a different one, or newer, or changed here.
    enum class OnClash : std::uint8_t { refuse, replace, keep_both };

    struct Installed {
        enum class Kind : std::uint8_t { added, renamed, unchanged, replaced };
        Kind kind;
        Path path;
        std::string id;
        Path set_aside{};
        SharedPackFile before{};  ///< the version that was replaced

        Message message() const;
    };

    struct Clash : Failure {
        using Failure::Failure;
    };

    explicit Library(const Path& player_folder)
        : folder_(player_folder / "packs"), attic_(player_folder / "old-packs"), ledger_(player_folder) {}

    const Path& folder() const { return folder_; }
    const Ledger& ledger() const { return ledger_; }
    std::vector<PackLabel> labels() const;
    static Entry open(const Path& path);

    /// Another version of an installed pack takes its place, unless that one is newer or was changed here.
    /// Throws a Clash where told to refuse.
    Installed install(const PackFile& file, OnClash on_clash) const;
    /// Returns where it went.
    Path remove(const Path& path) const;

private:
    void refuse_loss(const PackFile& old, const PackFile& fresh) const;
    void put(const PackFile& file, const Installed& place) const;
    Path copy_to_attic(const Path& path) const;

    Path folder_;
    Path attic_;
    Ledger ledger_;
};

bool has_pack_extension(const Path& path);

}  // namespace granary
