#include "game/view/darkness.hpp"

#include <cmath>
#include <vector>
#include "game/level/grid.hpp"

namespace granary {
namespace {

constexpr int kSamplesInTile = 2;
constexpr Colour kDark = Colour::hex(0x15122B);
constexpr int kShades = 31;

}  // namespace

double light_at(Point place, Point source, double radius) {
    const Point apart = place - source;
    const double out = std::min(1.0, ((apart.x * apart.x) + (apart.y * apart.y)) / (radius * radius));
    return std::min(1.0, 1.35 * (1 - out) * (1 - out));
}

/// The shade is flat over a few pixels at a time, and equal ones in a row are one rectangle. Without a GPU that is much
/// cheaper than a blended picture, since full light costs nothing and full dark is a plain fill.
void draw_darkness(const Canvas& canvas, const Camera& camera, const std::function<double(Point)>& light) {
    const Area cells = camera.cells_in(canvas.bounds());
    TileMap<double> samples((cells.width() * kSamplesInTile) + 2, (cells.height() * kSamplesInTile) + 2, 0);
    const Point first{1.0 * cells.first.x, 1.0 * cells.first.y};
    samples.area().each(
        [&](Cell at) { samples[at] = light(first + (Point{1.0 * at.x, 1.0 * at.y} * (1.0 / kSamplesInTile))); });

    const int block = std::max(3, static_cast<int>(camera.tile / 14));
    const SDL_Rect all = canvas.pixels(canvas.bounds());
    const double stride = kSamplesInTile / camera.tile;
    const Point origin = (camera.to_place({}) - first) * kSamplesInTile;
    std::array<std::vector<SDL_Rect>, kShades + 1> runs;
    std::vector<double> line(static_cast<std::size_t>(samples.width()));
    for (int y = 0; y < all.h; y += block) {
        const double down = origin.y + (y * stride);
        const auto above = samples.row(static_cast<int>(down));
        const auto below = samples.row(static_cast<int>(down) + 1);
        for (std::size_t i = 0; i < line.size(); ++i)
            line[i] = above[i] + ((below[i] - above[i]) * (down - std::floor(down)));
        std::size_t last_shade = runs.size();
        for (int x = 0; x < all.w; x += block) {
            const double across = origin.x + (x * stride);
            const auto left = static_cast<std::size_t>(across);
            const double lit = line[left] + ((line[left + 1] - line[left]) * (across - static_cast<double>(left)));
            const auto shade =
                static_cast<std::size_t>(kShades - static_cast<int>(std::clamp(lit, 0.0, 1.0) * kShades));
            if (std::exchange(last_shade, shade) != shade) runs[shade].push_back({x, y, 0, block});
            runs[shade].back().w += block;
        }
    }
    for (std::size_t shade = 1; shade < runs.size(); ++shade)
        canvas.fill_all(runs[shade], kDark.faded(static_cast<double>(shade) / kShades));
}

}  // namespace granary
