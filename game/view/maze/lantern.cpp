#include "game/view/maze/lantern.hpp"

#include <array>
#include <cmath>

#include "game/view/cells.hpp"
#include "game/view/darkness.hpp"

namespace granary {
namespace {

constexpr Cell kMargin{Lantern::kReach + 2, Lantern::kReach + 2};

/// Across open floor it also reaches the corners that make its light round.
bool is_in_reach(Cell apart, int steps) {
    return steps <= Lantern::kReach ||
           (steps == engine::grid_length(apart) &&
            (apart.x * apart.x) + (apart.y * apart.y) <= Lantern::kReach * (Lantern::kReach + 1));
}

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
    is_solid_ = {glow_.width(), glow_.height(), 0};
    std::vector<Cell> queue{kMargin};
    steps[kMargin] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Cell here = queue[next];
        Area{here - Cell{1, 1}, here + Cell{1, 1}}.each([&](Cell near) {
            if (steps[near] >= 0) return;
            const Tile tile = world.tile_at(corner + near);
            const bool is_solid = tile == Tile::false_wall ||
                                  (tile != Tile::ditch && world.shape_at(corner + near) != engine::Shape::open);
            if (!is_solid && ((near.x != here.x && near.y != here.y) || !is_in_reach(near - kMargin, steps[here] + 1)))
                return;
            steps[near] = steps[here] + 1;
            is_solid_[near] = is_solid ? 1 : 0;
            if (!is_solid) queue.push_back(near);
        });
    }
    steps.area().each([&](Cell cell) {
        glow_[cell] += ((steps[cell] >= 0 ? 1 : 0) - glow_[cell]) * share;
        if (steps[cell] >= 0 && seen_.contains(corner + cell)) seen_[corner + cell] = 1;
    });
}

/// The flame has a width, so that a shadow's edge is soft. A wall doesn't shade its own face.
double Lantern::share_unshaded(Point place, Point mouse) const {
    constexpr std::array flame{-0.3, 0.0, 0.3};
    constexpr double stride = 0.3;
    constexpr double own_face = 0.9;
    const Point ray = place - mouse;
    const double length = std::hypot(ray.x, ray.y);
    if (length < 1) return 1;
    const auto blocks = [this](Point at) { return is_solid_.at_or(cell_holding(at) - corner_, 0) != 0; };
    const auto strides = static_cast<int>((length - (blocks(place) ? own_face : stride)) / stride);
    const auto reaches = [&](double aside) {
        const Point start = mouse + (Point{-ray.y, ray.x} * (aside / length));
        for (int taken = 1; taken <= strides; ++taken) {
            if (blocks(start + ((place - start) * (taken * stride / length)))) return false;
        }
        return true;
    };
    return static_cast<double>(std::count_if(flame.begin(), flame.end(), reaches)) / flame.size();
}

double Lantern::brightness(Point place, Point mouse) const {
    constexpr double hair = 0.01;
    constexpr double fringe = 2;
    constexpr double remembered = 0.24;
    constexpr double in_shadow = 0.55;
    // On an edge the darker tile counts, so that nothing of an unseen one shows.
    double lit = 1;
    bool is_known = true;
    Area{cell_holding(place - Point{hair, hair}), cell_holding(place + Point{hair, hair})}.each([&](Cell cell) {
        lit = std::min(lit, glow_.at_or(cell - corner_, 0));
        is_known = is_known && has_seen(cell);
    });
    lit *= light_at(place, mouse, kReach + fringe);
    if (lit > 0) lit *= std::lerp(in_shadow, 1.0, share_unshaded(place, mouse));
    return std::max(lit, is_known ? remembered : 0);
}

}  // namespace granary
