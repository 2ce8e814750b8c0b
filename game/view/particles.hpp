#pragma once

#include <string>
#include <string_view>

#include "engine/core/random.hpp"
#include "engine/core/sprite_list.hpp"
#include "game/level/format.hpp"
#include "game/view/palette.hpp"
#include "game/world/events.hpp"

namespace granary {

/// Whether it gets a star, and holds the game still for a moment.
inline bool is_a_blow(const Event& event) {
    return event.kind == Event::Kind::stomped || event.kind == Event::Kind::shrank || event.kind == Event::Kind::caught;
}

/// Dust, sparkles, debris and pop-ups. Their random numbers are their own, so they can never touch the rules.
class Particles {
public:
    /// Lengths are in tiles, and times in ticks.
    struct Burst {
        std::string_view sprite;
        int count;
        double speed;
        double size;
        double gravity = 0;
    };

    /// The place is in tiles.
    void puff(Point place);
    /// A few leaves, or the like, fall from there.
    void shed(std::string_view sprite, Point place);
    /// It rises from a box.
    void pop_out(std::string_view sprite, Point place);
    void show(const Event& event, Format format);

    void tick();
    /// With reduced motion, only the pop-ups.
    void draw(const Canvas& canvas, const Camera& camera, double blend) const;

private:
    struct Particle {
        std::string look;  // a sprite's name, or a pop-up's text, which starts with +
        Point place;
        Point velocity;
        double size;
        int life;
        double gravity = 0;
        int age = 0;
    };

    Point scatter(double speed);
    void burst(const Burst& kind, Point place);
    void pop_up(const std::string& gain, Point place);

    engine::SpriteList<Particle> particles_;
    engine::Random random_{1};
};

}  // namespace granary
