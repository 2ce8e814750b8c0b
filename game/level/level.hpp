#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "game/level/decimal.hpp"
#include "game/level/keywords.hpp"
#include "game/level/objects.hpp"
#include "game/level/text.hpp"
#include "game/level/tiles.hpp"

namespace granary {

using Seed = std::uint64_t;

/// What `generate` asks for.
struct Recipe {
    int width = 21;
    int height = 15;
    Algorithm algorithm = Algorithm::backtracker;
    Decimal loops{};
    std::optional<Seed> seed{};
    std::optional<Decimal> slack{};

    friend bool operator==(const Recipe&, const Recipe&) = default;
};

/// In place of a number of seconds.
inline constexpr int kNoTimeLimit = 0;

/// What the granary must have before it opens.
struct Need {
    int sacks = 0;
    int grain = 0;

    friend bool operator==(Need, Need) = default;
};

/// A level's `goal`: to reach a granary, or to lay a sack on every plate.
enum class Aim : std::uint8_t { granary, plates };

constexpr auto keywords(Aim /*kind*/) { return std::to_array<std::string_view>({"granary", "plates"}); }

/// Someone's win, as a pack holds it. Nothing says that it wins until it has been replayed.
struct NamedRun {
    std::string by;
    std::string recording;

    friend bool operator==(const NamedRun&, const NamedRun&) = default;
};

/// A level as its author gave it. It may be unfinished; a Stage is one that can be played.
struct Level {
    Format format = kFormat1;  ///< that of its pack
    std::string id;
    Text name;
    Text chapter;
    Text hint;
    View view = View::maze;
    Theme theme = Theme::hedge;
    std::optional<int> seconds;
    std::optional<Decimal> par;
    std::optional<int> par_moves;
    Need need;
    Aim aim = Aim::granary;
    bool night = false;
    Map map;  ///< empty where there is a recipe
    Objects objects;
    std::optional<Recipe> recipe;
    std::string proof;
    std::string grain_proof;
    std::vector<NamedRun> runs;

    /// Which level of its file this began as, so that saving can keep that one's comments and unknown fields.
    std::optional<std::size_t> origin;

    int width() const { return recipe ? recipe->width : map.width(); }
    int height() const { return recipe ? recipe->height : map.height(); }
    bool is_new_each_play() const { return recipe && !recipe->seed; }

    friend bool operator==(const Level&, const Level&) = default;
};

struct PackDetails {
    std::string id;  ///< empty where the file's name stands in
    Text name;
    Text author;
    Text description;
    Format format = kFormat1;
    std::uint64_t revision = 0;  ///< rises as new versions are shared; 0 where the file gives none

    friend bool operator==(const PackDetails&, const PackDetails&) = default;
};

struct Pack {
    PackDetails details;
    std::vector<Level> levels;

    friend bool operator==(const Pack&, const Pack&) = default;
};

/// Equal but for the place in a file that each came from, and the format, which is their packs'.
bool same_content(const Level& a, const Level& b);

/// A part of a level that format 1 doesn't have.
struct NewerPart {
    Format format;
    std::string_view field;
    std::string name;
};

/// The part that needs the highest format, if any needs more than the first.
std::optional<NewerPart> newest_part(const Level& level);
/// The lowest format that holds all that is in it.
Format format_needed(const Level& level);
Format format_needed(const Pack& pack);
/// For the pack and all its levels.
void set_format(Pack& pack, Format format);

/// Makes a level of another file fit to join the pack: it takes its format, and loses an id that is taken there.
void fit_to_join(Level& level, const Pack& pack);

/// The level's own id, else its position from 1.
std::string level_id(const Pack& pack, std::size_t index);

/// Finds a level by its id or its position from 1.
std::optional<std::size_t> find_level(const Pack& pack, std::string_view id_or_position);

/// A chapter carries on until a level names the next.
Text chapter_of(const Pack& pack, std::size_t index);

/// Names what is played (view, map, objects, goal and time), so that a record survives renaming and reordering.
std::string fingerprint(const Level& level);
std::set<std::string> fingerprints_in(const Pack& pack);

/// On its map or among its objects.
bool has_tile(const Level& level, Tile tile);

/// Lying about, or in a box.
int grain_in(const Level& level);
inline bool has_grain(const Level& level) { return grain_in(level) > 0; }

/// False for a level without a par.
bool beats_par(const Level& level, int ticks);
/// Of a win: by its moves where the level has a par in moves, else by its time. True for a level without a par.
bool meets_par(const Level& level, int ticks, int moves);

/// The time limit of a level that gives neither `time` nor `slack`.
int default_seconds(int width, int height);

}  // namespace granary
