#pragma once

#include "game/view/map_window.hpp"

namespace granary {

/// The whole map in a corner of its window, while that shows only a part. A press on it looks there.
class Minimap {
public:
    /// The room is in layout units.
    void layout(const Canvas& canvas, const Rect& room, const MapWindow& window, const Map& map);
    bool handle(const engine::InputEvent& event, MapWindow& window);
    void draw(const Canvas& canvas, const MapWindow& window, const MapArt& art) const;
    /// Empty while it doesn't show.
    const Rect& rect() const { return rect_; }

private:
    Rect rect_;
    double tile_ = 1;
    bool is_held_ = false;
};

}  // namespace granary
