#pragma once

#include "game/view/map_art.hpp"
#include "game/world/way.hpp"

namespace granary {

struct RunMap {
    const MapArt& art;
    const World& end;
    const Way& trail;
    const Way* shortest;  ///< may be null
    bool night;
};

/// A finished attempt on its map: the way that it took, and its last moment. The canvas is in layout units.
void draw_run_map(const Canvas& canvas, const Rect& room, const RunMap& run);

}  // namespace granary
