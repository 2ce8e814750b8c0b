#include "game/view/particles.hpp"

#include <cmath>
#include <numbers>

namespace granary {

Point Particles::scatter(double speed) {
    const double angle = random_.below(360) * std::numbers::pi / 180;
    return Point{std::cos(angle), std::sin(angle)} * (speed * random_.between(50, 100) / 100);
}

void Particles::puff(Point place) { particles_.add({"dust", place, scatter(0.006), 0.5, 20}); }

/// What has weight is thrown upwards, and lives longer.
void Particles::burst(std::string_view sprite, int count, Point place, double speed, double size, double gravity) {
    for (int i = 0; i < count; ++i)
        particles_.add({sprite, place, scatter(speed) - Point{0, gravity * 18}, size, gravity > 0 ? 50 : 20, gravity});
}

void Particles::pop_up(std::string_view text, Point place) {
    particles_.add({text, place - Point{0, 0.6}, {0, -0.018}, 0.4, 34});
}

void Particles::show(const Event& event) {
    using enum Event::Kind;
    constexpr std::size_t most = 600;
    const Point place = engine::place_of(event.place);
    if (particles_.size() > most) return;
    switch (event.kind) {
        case took_grain:
        case took_clock:
            burst("sparkle", 4, place, 0.04, 0.4);
            pop_up(event.kind == took_grain ? "+1" : "+0:10", place);
            break;
        case took_key:
        case grew:
        case reached_checkpoint:
        case came_back: burst("sparkle", 10, place, 0.07, 0.5); break;
        case won:
            burst("seed", 14, place, 0.09, 0.7, 0.005);
            burst("sparkle", 14, place, 0.09, 0.7, 0.005);
            break;
        case jumped:
        case landed:
        case kicked:
        case stomped: burst("dust", 3, place - Point{0, 0.1}, 0.025, 0.5); break;
        case burrowed:
        case shrank:
        case caught: burst("dust", 8, place, 0.05, 0.7); break;
        case broke_crate: burst("debris", 7, place, 0.08, 0.9, 0.007); break;
        case beat_creature: pop_up("+2", place); [[fallthrough]];
        case exploded: particles_.add({"explosion", place, {}, 1.3, 20}); break;
        default: break;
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
        if (particle.look.starts_with('+')) {
            canvas.text(particle.look, pixel, {size, palette::kInk.faded(opacity), Align::centre, false, size / 7});
            canvas.text(particle.look, pixel, {size, palette::kCream.faded(opacity), Align::centre});
        } else if (canvas.comfort().reduced_motion) {
            return;
        } else if (particle.look == "explosion") {
            canvas.sprite("explosion-" + std::to_string(1 + (4 * particle.age / particle.life)),
                          Rect::around(pixel, size, size));
        } else {
            canvas.sprite(particle.look, Rect::around(pixel, size, size), Colour{}.faded(opacity),
                          particle.gravity > 0 && particle.age / 6 % 2 == 0);
        }
    });
}

}  // namespace granary
