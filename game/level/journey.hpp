#pragma once

#include <optional>
#include <vector>

#include "game/level/farm_looks.hpp"
#include "game/level/level.hpp"

// A pack's map and story. They change nothing in play.
namespace granary {

/// The map is as wide as its stones need. A unit is a pixel of a window 720 high.
inline constexpr int kFarmHeight = 720;

struct Panel {
    StoryPicture picture = StoryPicture::hungry;
    Text text;
};

struct Scene {
    static constexpr std::size_t kMostPanels = 3;

    Text title;
    std::vector<Panel> panels;
    Text credits{};
};

/// A level's place on the map.
struct Stone {
    std::optional<Cell> at{};
    std::vector<Cell> via{};            ///< what the road to it passes
    std::optional<std::size_t> from{};  ///< on a side path: the earlier level that it is reached from
    int medals = 0;                     ///< that open it
    bool is_boss = false;               ///< the main road goes no further until it is passed
    std::optional<Scene> scene{};       ///< shown before it
};

struct Sight {
    Landmark look;
    Cell at;  ///< its bottom centre
};

/// A line or an outline, which is drawn as a smooth curve.
struct Land {
    Landform look;
    std::vector<Cell> through;
};

struct Journey {
    /// How many levels of the main road can be open and not yet passed. Without it, nothing is locked.
    std::optional<int> open{};
    std::vector<Stone> stones{};  ///< one for each level
    std::vector<Sight> sights{};
    std::vector<Land> lands{};
    std::optional<Scene> ending{};

    bool is_on_main_road(std::size_t level) const { return !stones[level].from; }
    /// The level that the road to this one comes from. The first has none.
    std::optional<std::size_t> level_before(std::size_t level) const;
    /// The next on the main road, or on the same side path.
    std::optional<std::size_t> level_after(std::size_t level) const;
    /// The level of the main road that it is, or that its side path leaves from.
    std::size_t junction_of(std::size_t level) const;
    /// "12" on the main road, and "12-1", "12-2" on the side paths that leave it there.
    std::string label_of(std::size_t level) const;
    /// The level that has the scene of this one's part of the story.
    std::optional<std::size_t> scene_for(std::size_t level) const;
};

}  // namespace granary
