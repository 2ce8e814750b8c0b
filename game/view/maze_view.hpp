#pragma once

#include "game/view/map_art.hpp"
#include "game/view/particles.hpp"
#include "game/world/world.hpp"

namespace granary {

/// Draws an attempt at a maze. It watches the world, and holds only what is for show.
class MazeView {
public:
    MazeView(const World& world, Theme theme, bool night);

    /// For a retry of the same stage.
    void restart(const World& world);

    /// Once a tick, after `step`.
    void observe(const World& world, const Events& events);

    /// Fills the canvas, and keeps the maze's roads below `hud_height`.
    void draw(const Canvas& canvas, const World& world, double hud_height, double blend) const;

    /// Whether there is more to the maze than the window shows.
    bool offers_whole_map(const Canvas& canvas, const World& world, double hud_height) const;
    void toggle_whole_map() { shows_whole_map_ = !shows_whole_map_; }

    /// A line to draw on the ground; empty for none.
    void show_way(std::vector<Cell> way) { way_ = std::move(way); }

    /// For drawing the stage elsewhere, as it was at the start.
    MapArt art(const World& world) const { return {world.stage->map, theme_, key_}; }

private:
    struct Motion {
        Point before;
        Point now;

        Point at(double blend) const { return before + ((now - before) * blend); }
        void move_to(Point place) { before = std::exchange(now, place); }
    };

    Camera camera_for(const Canvas& canvas, const Map& map, const Rect& room, double blend) const;
    void draw_mouse(const Canvas& canvas, const Camera& camera, const World& world, double blend) const;
    void draw_minimap(const Canvas& canvas, const Camera& main, const World& world, double blend) const;

    Theme theme_;
    bool night_;
    std::string key_;
    std::optional<Cell> granary_;
    Motion mouse_;
    Motion focus_;
    Particles particles_;
    std::vector<Cell> way_;
    int ticks_ = 0;
    int ticks_still_ = 0;
    bool shows_whole_map_ = false;
};

}  // namespace granary
