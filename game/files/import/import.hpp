#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/files/disk.hpp"
#include "game/files/problems.hpp"
#include "game/level/level.hpp"

// Other people's mazes: plain grids, line drawings, Pacman layouts and Moving AI maps.
namespace granary {

struct ImportOptions {
    std::optional<Cell> start{};
    std::optional<Cell> goal{};
    std::optional<std::string> wall{};  ///< the symbols of a plain grid that are wall
};

struct Imported {
    Level level;
    std::vector<Problem> warnings;
    std::vector<Message> choices;  ///< what was decided because neither the file nor the options said
};

/// A plain grid that can be read once it is known which symbols are wall.
struct AmbiguousGrid : BadFile {
    AmbiguousGrid(const BadFile& cause, std::vector<std::string> found) : BadFile(cause), symbols(std::move(found)) {}
    std::vector<std::string> symbols;  ///< the commonest first
};

/// The level is named after the file. Throws a BadFile.
Imported import_maze(std::string bytes, const Path& path, const ImportOptions& options = {});

/// Whether the text is meant as a pack, though it may be a broken one.
bool looks_like_pack(const SourceText& source);

}  // namespace granary
