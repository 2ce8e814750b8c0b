#pragma once

#include "engine/core/random.hpp"
#include "engine/core/sprite_list.hpp"
#include "game/view/palette.hpp"

namespace granary {

/// Dust, sparkles and flying grain. Their random numbers are their own, so they can never touch the rules.
class Particles {
public:
    /// Places are in tiles.
    void puff(Point place);
    void pick_up(Point place);
    void celebrate(Point place);

    void tick();
    void draw(const Canvas& canvas, const Camera& camera, double blend) const;

private:
    struct Particle {
        std::string_view sprite;  // empty for the "+1" of a pick-up
        Point place;
        Point velocity;
        double size;
        int life;
        double gravity = 0;
        int age = 0;
    };

    Point scatter(double speed);

    engine::SpriteList<Particle> particles_;
    engine::Random random_{1};
};

}  // namespace granary
