#include "game/view/darkness.hpp"

#include <cmath>
#include <vector>

#include "game/level/grid.hpp"

namespace granary {
namespace {

constexpr int kSamplesInTile = 2;

constexpr int kBlock = 4;  // the shade is flat over so many pixels each way

}  // namespace

double light_at(Point place, Point source, double radius) {
    constexpr double glare = 1.35;
    const Point apart = place - source;
    const double out = std::min(1.0, ((apart.x * apart.x) + (apart.y * apart.y)) / (radius * radius));
    return std::min(1.0, glare * (1 - out) * (1 - out));
}

void draw_darkness(const Canvas& canvas, const Camera& camera, const std::function<double(Point)>& light) {
    constexpr int opaque = 255;
    const Area cells = camera.cells_in(canvas.bounds());
    TileMap<double> samples((cells.width() * kSamplesInTile) + 2, (cells.height() * kSamplesInTile) + 2, 0);
    const Point first{1.0 * cells.first.x, 1.0 * cells.first.y};
    samples.area().each(
        [&](Cell at) { samples[at] = light(first + (Point{1.0 * at.x, 1.0 * at.y} * (1.0 / kSamplesInTile))); });

    // High contrast's black would show as a hole in the usual darkness.
    const Colour dark = canvas.comfort().high_contrast ? palette::kPitch : palette::kDark;
    const auto width = static_cast<std::size_t>(canvas.bounds().w);
    const double stride = kSamplesInTile / camera.tile;
    const Point origin = (camera.to_place({}) - first) * kSamplesInTile;
    std::vector<double> line(static_cast<std::size_t>(samples.width()));
    std::vector<std::uint32_t> row(width + kBlock);
    canvas.veil([&](int y) {
        if (y % kBlock != 0) return std::span(row).first(width);
        const double down = origin.y + (y * stride);
        const auto above = samples.row(static_cast<int>(down));
        const auto below = samples.row(static_cast<int>(down) + 1);
        for (std::size_t i = 0; i < line.size(); ++i)
            line[i] = opaque - (opaque * std::min(1.0, std::lerp(above[i], below[i], down - std::floor(down))));
        for (int x = 0; std::cmp_less(x, width); x += kBlock) {
            const double across = origin.x + (x * stride);
            const auto left = static_cast<int>(across);
            const double* const ends = &line[static_cast<std::size_t>(left)];
            const auto opacity = static_cast<std::uint8_t>(ends[0] + ((ends[1] - ends[0]) * (across - left)));
            std::fill_n(row.begin() + x, kBlock, Colour{dark.r, dark.g, dark.b, opacity}.argb());
        }
        return std::span(row).first(width);
    });
}

}  // namespace granary
