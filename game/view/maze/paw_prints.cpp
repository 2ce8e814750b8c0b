#include "game/view/maze/paw_prints.hpp"

#include <cmath>
#include <numbers>

namespace granary {
namespace {

constexpr std::size_t kMostPrints = 80;

}  // namespace

void PawPrints::follow(const Environment& world) {
    constexpr double stride = 0.42;
    while (!prints_.empty() && prints_.back().tick > world.ticks) prints_.pop_back();  // rewound
    const Point place = engine::place_of(world.mouse.box.centre());
    const Point apart = prints_.empty() ? Point{stride, 0} : place - prints_.back().place;
    if (world.mouse.moved == Vec{} || world.tile_at(world.mouse.cell()) != Tile::road ||
        std::hypot(apart.x, apart.y) < stride)
        return;
    prints_.push_back({place, world.mouse.facing, world.ticks});
    if (prints_.size() > kMostPrints) prints_.pop_front();
}

void PawPrints::draw(const Canvas& canvas, const Camera& camera) const {
    constexpr double tiles_wide = 0.42;
    constexpr Point at_the_feet{0, 0.15};
    constexpr double fading_prints = 30;
    auto freshness = static_cast<double>(kMostPrints - prints_.size());
    for (const Print& print : prints_) {
        canvas.turned_sprite("paw-print",
                             Rect::around(camera.to_pixels(print.place + at_the_feet), camera.tile * tiles_wide,
                                          camera.tile * tiles_wide),
                             static_cast<int>(print.heading) * std::numbers::pi / 2,
                             Colour{}.faded(++freshness / fading_prints));
    }
}

}  // namespace granary
