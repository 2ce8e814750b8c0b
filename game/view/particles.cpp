#include "game/view/particles.hpp"

#include <numbers>

namespace granary {

Point Particles::scatter(double speed) {
    const double angle = random_.below(360) * std::numbers::pi / 180;
    return Point{std::cos(angle), std::sin(angle)} * (speed * random_.between(50, 100) / 100);
}

void Particles::puff(Point place) { particles_.add({"dust", place + Point{0, 0.25}, scatter(0.006), 0.5, 20}); }

void Particles::pick_up(Point place) {
    for (int i = 0; i < 4; ++i) particles_.add({"sparkle", place, scatter(0.04), 0.4, 20});
    particles_.add({"", place - Point{0, 0.6}, {0, -0.018}, 0.4, 34});
}

void Particles::celebrate(Point place) {
    for (int i = 0; i < 28; ++i) {
        particles_.add({i % 2 == 0 ? "seed" : "sparkle", place, scatter(0.09) - Point{0, 0.09}, 0.7, 50, 0.005});
    }
}

void Particles::tick() {
    particles_.step([this](engine::Handle handle, Particle& particle) {
        particle.place = particle.place + particle.velocity;
        particle.velocity.y += particle.gravity;
        if (++particle.age == particle.life) particles_.remove(handle);
    });
}

void Particles::draw(const Canvas& canvas, const Camera& camera, double blend) const {
    particles_.each([&](engine::Handle /*handle*/, const Particle& particle) {
        const Point pixel = camera.to_pixels(particle.place + (particle.velocity * (blend - 1)));
        const double opacity = 2.0 * (particle.life - particle.age) / particle.life;
        const double size = particle.size * camera.tile;
        if (particle.sprite.empty()) {
            canvas.text("+1", pixel, {size, palette::kInk.faded(opacity), Align::centre, false, size / 7});
            canvas.text("+1", pixel, {size, palette::kCream.faded(opacity), Align::centre});
        } else {
            canvas.sprite(particle.sprite, Rect::around(pixel, size, size), Colour{}.faded(opacity));
        }
    });
}

}  // namespace granary
