#pragma once

#include "game/view/side/secrets.hpp"
#include "game/view/world_view.hpp"

namespace granary {

/// A side level, with a camera that looks ahead and rests at the height of the ground.
class SideView : public WorldView {
public:
    SideView(const World& world, const Level& level);

    void restart(const World& world) override;
    void observe(const World& world, const Events& events) override;
    void draw(const Canvas& canvas, const Moment& moment) const override;
    bool offers_whole_map(const Canvas& /*canvas*/, const World& /*world*/) const override { return !night_; }

private:
    void look_at_mouse(const World& world);
    std::optional<Camera> camera_at(const Canvas& canvas, const Moment& moment) const override;
    void draw_through(const Canvas& canvas, const Camera& camera, const Rect& region, const Moment& moment) const;
    Camera camera_for(const Canvas& canvas, const Map& map, double blend) const;
    void draw_actor(const Canvas& canvas, const Camera& camera, const Actor& actor, double blend) const;
    void draw_mouse(const Canvas& canvas, const Camera& camera, const Moment& moment) const;
    void draw_figures(const Canvas& pixels, const Camera& camera, const Moment& moment) const;
    void draw_toms_marker(const Canvas& canvas, const Camera& camera, const World& world) const;
    void draw_night(const Canvas& canvas, const Camera& camera, const Moment& moment) const;
    std::string pose_of(const Body& mouse, bool is_climbing, bool is_still, bool is_calm) const;

    Secrets secrets_;
    int ground_row_;
    Motion focus_;
    double lead_ = 0;
    double resting_height_ = 0;
    int ticks_squashed_ = 0;
    int ticks_caught_ = 0;
};

}  // namespace granary
