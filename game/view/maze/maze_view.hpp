#pragma once

#include "game/view/maze/landscape.hpp"
#include "game/view/maze/lantern.hpp"
#include "game/view/maze/paw_prints.hpp"
#include "game/view/maze/view_3d.hpp"
#include "game/view/world_view.hpp"

namespace granary {

/// A maze from above or, given a heading, from just behind the mouse.
class MazeView : public WorldView {
public:
    MazeView(const World& world, const Level& level)
        : WorldView(world, level), keeps_hints_(world.stage->is_step_puzzle()), landscape_(world.stage, level.theme) {}

    void restart(const World& world) override;
    void observe(const World& world, const Events& events) override;
    void draw(const Canvas& canvas, const Moment& moment) const override;
    bool offers_whole_map(const Canvas& canvas, const World& world) const override;
    MapArt art(const World& world) const override;
    void look_along(std::optional<Direction> heading) override;
    std::optional<Camera> flat_camera(const Canvas& canvas, const World& world) const override;

    /// Whether `room`, in pixels, shows the whole map. `scale` is the canvas's.
    static bool fits(const Map& map, const Rect& room, double scale);

private:
    bool is_in_3d() const { return heading_ && !shows_whole_map_; }
    std::optional<Camera> camera_at(const Canvas& canvas, const Moment& moment) const override;
    Camera camera_for(const Canvas& canvas, const Map& map, double blend) const;
    void draw_from_above(const Canvas& canvas, const Camera& camera, const Moment& moment) const;
    void draw_actors(const Canvas& canvas, const Camera& camera, const Moment& moment) const;
    void draw_eyes(const Canvas& canvas, const Camera& camera, const Moment& moment) const;
    void draw_mouse(const Canvas& canvas, const Camera& camera, const Moment& moment) const;
    void draw_minimap(const Canvas& canvas, const Moment& moment, std::optional<Area> in_view) const;
    std::string mouse_sprite(const World& world, Direction seen_facing, bool is_calm) const;
    Point place_of(const Body& body, double blend) const { return between_ticks(body.box.centre(), body, blend); }

    bool keeps_hints_;
    Landscape landscape_;
    PawPrints prints_;
    int ticks_squashed_ = 0;
    Motion focus_;
    std::optional<Lantern> lantern_;
    std::optional<Direction> heading_;
    Motion angle_;                           // of the view from behind, in quarter turns along x
    mutable std::optional<View3d> view_3d_;  // holds its textures, made at the first frame
};

}  // namespace granary
