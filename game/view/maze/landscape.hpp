#pragma once

#include <optional>
#include <vector>

#include "game/level/stage.hpp"
#include "game/view/scenery.hpp"

namespace granary {

/// The open country round a maze and inside its thick walls, and what stands there. It is worked out from the map's
/// hash for the part in view, so a level looks the same everywhere and its size costs nothing.
class Landscape {
public:
    Landscape(SharedStage stage, Theme theme);

    std::uint64_t seed() const { return seed_; }
    /// With the map's `picture_key`, it tells this landscape from any that looks different.
    std::uint64_t decor_hash() const { return decor_hash_; }
    /// Wall that is shown as open ground, since a row of wall parts it from every road.
    bool is_country(Cell cell) const;
    /// The tree or rock that is shown in place of a wall that touches no other.
    std::optional<Prop> lone_prop(Cell cell) const;
    /// Those whose foot is in `cells`, and perhaps more, from back to front. The author's are among them.
    std::vector<Prop> props_in(const Area& cells) const;
    /// The same, for asking in every frame. They are kept until other cells are asked for.
    const std::vector<Prop>& props_in_view(const Area& cells) const;

private:
    bool is_far_from_roads(Cell cell) const;
    bool has_room_for(const Prop& prop) const;
    /// The country is dealt out in plots, which begin at the map's edges.
    Cell plot_of(Cell cell) const;
    void plant(Cell plot, std::vector<Prop>& props) const;

    SharedStage stage_;
    Theme theme_;
    std::uint64_t seed_;
    std::uint64_t decor_hash_;
    mutable std::optional<Area> in_view_;
    mutable std::vector<Prop> props_in_view_;
};

/// As large as it can be without hiding a road. On a road it is small and faint, and keeps to a corner.
Prop decor_in_maze(const Map& map, const Object& decor, Theme theme);

}  // namespace granary
