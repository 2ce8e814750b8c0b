#include "game/view/maze/lantern.hpp"

#include <cmath>

#include "game/view/darkness.hpp"

namespace granary {
namespace {

constexpr Cell kMargin{Lantern::kReach + 2, Lantern::kReach + 2};

}  // namespace

Lantern::Lantern(const World& world) : seen_(world.stage->map.width(), world.stage->map.height(), 0) {
    shine(world, 1);
}

void Lantern::follow(const World& world) {
    constexpr double fading_a_tick = 0.25;
    shine(world, fading_a_tick);
}

void Lantern::shine(const World& world, double share) {
    const Cell corner = world.mouse.cell() - kMargin;
    const Cell moved = corner - std::exchange(corner_, corner);
    glow_ = glow_.cut({moved, moved + kMargin + kMargin}, 0);

    TileMap<int> steps(glow_.width(), glow_.height(), -1);
    std::vector<Cell> queue{kMargin};
    steps[kMargin] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Cell here = queue[next];
        Area{here - Cell{1, 1}, here + Cell{1, 1}}.each([&](Cell near) {
            if (steps[near] >= 0) return;
            const Tile tile = world.tile_at(corner + near);
            const bool is_solid = tile == Tile::false_wall ||
                                  (tile != Tile::ditch && world.shape_at(corner + near) != engine::Shape::open);
            if (!is_solid && ((near.x != here.x && near.y != here.y) || steps[here] == kReach)) return;
            steps[near] = steps[here] + 1;
            if (!is_solid) queue.push_back(near);
        });
    }
    steps.area().each([&](Cell cell) {
        glow_[cell] += ((steps[cell] >= 0 ? 1 : 0) - glow_[cell]) * share;
        if (steps[cell] >= 0 && seen_.contains(corner + cell)) seen_[corner + cell] = 1;
    });
}

double Lantern::brightness(Point place, Point mouse) const {
    constexpr double hair = 0.01;
    constexpr int fringe = 3;
    constexpr double remembered = 0.3;
    // On an edge the darker tile counts, so that nothing of an unseen one shows.
    double lit = 1;
    bool is_known = true;
    const auto cell_at = [](Point at) {
        return Cell{static_cast<int>(std::floor(at.x)), static_cast<int>(std::floor(at.y))};
    };
    Area{cell_at(place - Point{hair, hair}), cell_at(place + Point{hair, hair})}.each([&](Cell cell) {
        lit = std::min(lit, glow_.at_or(cell - corner_, 0));
        is_known = is_known && has_seen(cell);
    });
    return std::max(lit * light_at(place, mouse, kReach + fringe), is_known ? remembered : 0);
}

}  // namespace granary
