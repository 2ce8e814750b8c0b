#pragma once

#include <array>
#include <memory>

#include "game/files/disk.hpp"
#include "game/files/pack_source.hpp"
#include "game/files/problems.hpp"
#include "game/files/yaml_tree.hpp"
#include "game/level/journey.hpp"

namespace granary {

// The fields, in the order in which they are written.
inline constexpr auto kPackFields =
    std::to_array<std::string_view>({"format", "id", "revision", "name", "author", "description", "levels"});
/// The editor doesn't change this one, so saving keeps it as it keeps an unknown field.
inline constexpr std::string_view kJourneyField = "journey";
inline constexpr auto kLevelFields = std::to_array<std::string_view>(
    {"id", "name", "chapter", "view", "theme", "time", "par", "par-moves", "need", "goal", "night", "hint", "map",
     "objects", "generate", "proof", "grain-proof", "runs"});
inline constexpr auto kRunFields = std::to_array<std::string_view>({"by", "recording"});
inline constexpr auto kNeedFields = std::to_array<std::string_view>({"sacks", "grain"});
inline constexpr auto kRecipeFields = std::to_array<std::string_view>({"size", "algorithm", "loops", "seed", "slack"});

/// A pack, with the text that it came from.
struct PackFile {
    Path path;
    Pack pack;
    Journey journey;
    std::vector<Problem> problems;  ///< warnings, and errors that stop one level only
    SourceText source;
    YamlNode tree;

    /// What progress is kept under: the pack's id, else its file's name.
    std::string id() const { return pack.details.id.empty() ? path.stem().string() : pack.details.id; }

    std::string bytes() const { return source.bytes(); }
    /// Placed at one of a level's fields, else at the level itself.
    Problem problem_at(std::size_t level, std::string_view field, Severity severity, Message message) const;
};

using SharedPackFile = std::shared_ptr<const PackFile>;

/// Both throw a BadFile with every problem that the pack has.
SharedPackFile parse_pack(std::string bytes, const Path& path);
SharedPackFile read_pack(const Path& path);

}  // namespace granary
