#pragma once

#include "engine/media/input_events.hpp"
#include "game/editor/live_check.hpp"
#include "game/editor/tools.hpp"
#include "game/screens/editor/minimap.hpp"
#include "game/view/map_window.hpp"

namespace granary {

/// Where no jump leads on or, if the solver can't tell, the tiles that it never came to. The canvas is in pixels.
void draw_failure(const Canvas& pixels, const Camera& camera, const Map& map, const Verdict& verdict);

/// The author's last playtest.
struct Trail {
    Way way;
    World end;
};

/// What is drawn over the map. Each may be null.
struct MapNotes {
    const Assessment* assessment;
    const GrainFinding* grain;
    const Trail* trail;
};

/// The middle of the editor: the map, and what the pointer does to it.
class MapPane {
public:
    MapPane(Document& document, Tools& tools) : document_(document), tools_(tools) {}

    MapWindow& window() { return window_; }
    const Minimap& minimap() const { return minimap_; }
    void layout(const Canvas& canvas, const Rect& room);
    bool handle(const engine::InputEvent& event);
    void draw(const Canvas& canvas, const MapNotes& notes) const;
    /// Ends whatever the pointer was doing.
    void let_go();
    bool is_dragging() const { return is_stroking_ || edge_.has_value(); }

    bool shows_way = true;
    bool shows_reach = true;

private:
    std::optional<Direction> handle_at(Point point, double reach) const;
    Rect handle_rect(Direction side) const;
    void drag_edge(Point point);
    void draw_notes(const Canvas& pixels, const MapNotes& notes) const;
    void draw_cursor(const Canvas& pixels) const;
    void draw_rulers(const Canvas& canvas) const;

    Document& document_;
    Tools& tools_;
    MapWindow window_;
    Minimap minimap_;
    double scale_ = 1;
    bool is_stroking_ = false;
    std::optional<Direction> edge_;  // being dragged
    Area frame_{};
};

}  // namespace granary
