#include "game/view/particles.hpp"

#include <cmath>
#include <numbers>

#include "game/view/time_text.hpp"

namespace granary {
namespace {

using Burst = Particles::Burst;

constexpr int kLightLife = 20;
constexpr Burst kPuff{"dust", 1, 0.006, 0.5};
constexpr Burst kGlint{"sparkle", 4, 0.04, 0.4};
constexpr Burst kShine{"sparkle", 10, 0.07, 0.5};
constexpr Burst kScuff{"dust", 3, 0.025, 0.5};
constexpr Burst kDustCloud{"dust", 8, 0.05, 0.7};
constexpr Burst kSplinters{"debris", 7, 0.08, 0.9, 0.007};
constexpr Burst kImpact{"impact", 1, 0, 1.2};
constexpr Burst kExplosion{"explosion", 1, 0, 1.3};
constexpr std::array kConfetti{Burst{"seed", 14, 0.09, 0.7, 0.005}, Burst{"sparkle", 14, 0.09, 0.7, 0.005}};

}  // namespace

Point Particles::scatter(double speed) {
    constexpr int degrees = 360;
    constexpr int percent = 100;
    const double angle = random_.below(degrees) * 2 * std::numbers::pi / degrees;
    return Point{std::cos(angle), std::sin(angle)} * (speed * random_.between(percent / 2, percent) / percent);
}

void Particles::puff(Point place) { burst(kPuff, place); }

void Particles::shed(std::string_view sprite, Point place) {
    constexpr Burst leaves{"", 3, 0.018, 0.3, 0.0008};
    burst({sprite, leaves.count, leaves.speed, leaves.size, leaves.gravity}, place);
}

void Particles::pop_out(std::string_view sprite, Point place) {
    constexpr Point rising{0, -0.035};
    constexpr int life = 40;
    particles_.add({std::string(sprite), place - Point{0, 0.5}, rising, 1, life});
}

/// What has weight is thrown upwards, and lives longer.
void Particles::burst(const Burst& kind, Point place) {
    constexpr int rising_ticks = 18;
    constexpr int heavy_life = 50;
    for (int i = 0; i < kind.count; ++i) {
        particles_.add({std::string(kind.sprite), place, scatter(kind.speed) - Point{0, kind.gravity * rising_ticks},
                        kind.size, kind.gravity > 0 ? heavy_life : kLightLife, kind.gravity});
    }
}

void Particles::pop_up(const std::string& gain, Point place) {
    constexpr Point above{0, -0.6};
    constexpr Point rising{0, -0.018};
    constexpr double size = 0.4;
    constexpr int life = 34;
    particles_.add({"+" + gain, place + above, rising, size, life});
}

void Particles::show(const Event& event, Format format) {
    using enum Event::Kind;
    constexpr std::size_t most = 600;
    constexpr Point off_the_ground{0, -0.1};
    constexpr Point over_the_door{0, -1.1};
    const Point place = engine::place_of(event.place);
    const rules::Scoring points = rules::scoring_of(format);
    if (particles_.size() > most) return;
    if (is_a_blow(event)) burst(kImpact, place);
    switch (event.kind) {
        case took_grain:
        case took_clock:
            burst(kGlint, place);
            pop_up(event.kind == took_grain ? std::to_string(points.grain)
                                            : clock_text(rules::kClockTicks / rules::kTicksPerSecond),
                   place);
            break;
        case stored_sack: pop_up(std::to_string(points.sack), place); [[fallthrough]];
        case found_passage:
        case took_bait:
        case took_key:
        case grew:
        case reached_checkpoint:
        case came_back: burst(kShine, place); break;
        case won:
            for (const Burst& kind : kConfetti) burst(kind, place + over_the_door);
            break;
        case jumped:
        case bounced:
        case clung:
        case tom_pounced:
        case landed:
        case kicked:
        case pushed:
        case stomped: burst(kScuff, place + off_the_ground); break;
        case burrowed:
        case left_burrow:
        case shrank:
        case filled_ditch:
        case caught: burst(kDustCloud, place); break;
        case broke_board:
        case dropped_board:
        case broke_crate: burst(kSplinters, place); break;
        case beat_creature: pop_up(std::to_string(points.creature), place); [[fallthrough]];
        case exploded: burst(kExplosion, place); break;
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
    constexpr int outlines_in_size = 7;
    constexpr int explosion_frames = 4;
    constexpr int tumble_ticks = 6;
    particles_.each([&](engine::Handle /*handle*/, const Particle& particle) {
        const Point pixel = camera.to_pixels(particle.place + (particle.velocity * (blend - 1)));
        const double opacity = 2.0 * (particle.life - particle.age) / particle.life;
        const double size = particle.size * camera.tile;
        if (particle.look.starts_with('+')) {
            canvas.text(particle.look, pixel,
                        {size, palette::kInk.faded(opacity), Align::centre, false, size / outlines_in_size});
            canvas.text(particle.look, pixel, {size, palette::kCream.faded(opacity), Align::centre});
        } else if (canvas.comfort().reduced_motion) {
            return;
        } else if (particle.look == "explosion") {
            canvas.sprite("explosion-" + std::to_string(1 + (explosion_frames * particle.age / particle.life)),
                          Rect::around(pixel, size, size));
        } else {
            canvas.sprite(particle.look, Rect::around(pixel, size, size), Colour{}.faded(opacity),
                          particle.gravity > 0 && particle.age / tumble_ticks % 2 == 0);
        }
    });
}

}  // namespace granary
