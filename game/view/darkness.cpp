#include "game/view/darkness.hpp"

#include <array>
#include <cmath>
#include <vector>

#include "game/view/cells.hpp"

namespace granary {
namespace {

constexpr int kBlock = 4;  // the shade is flat over so many pixels each way
constexpr std::size_t kLevels = 256;

/// What is laid over the picture, from no light to full light, which is a warm one.
std::array<std::uint32_t, kLevels> veils_of(bool high_contrast) {
    constexpr Colour flame = Colour::hex(0xFFA83C);
    constexpr double warmth = 0.17;
    // High contrast's black would show as a hole in the usual darkness.
    const Colour dark = high_contrast ? palette::kPitch : palette::kDark;
    std::array<std::uint32_t, kLevels> veils{};
    for (std::size_t level = 0; level < kLevels; ++level) {
        const double light = static_cast<double>(level) / (kLevels - 1);
        const double glow = high_contrast ? 0 : warmth * light * light;
        const double opacity = 1 - light + glow;
        veils[level] = dark.mixed(flame, glow == 0 ? 0 : glow / opacity).faded(opacity).argb();
    }
    return veils;
}

}  // namespace

double light_at(Point place, Point source, double radius) {
    constexpr double glare = 1.35;
    const Point apart = place - source;
    const double out = std::min(1.0, ((apart.x * apart.x) + (apart.y * apart.y)) / (radius * radius));
    return std::min(1.0, glare * (1 - out) * (1 - out));
}

void draw_darkness(const Canvas& canvas, const Camera& camera, int samples_in_tile,
                   const std::function<double(Point)>& light) {
    const Area cells = camera.cells_in(canvas.bounds());
    TileMap<double> samples((cells.width() * samples_in_tile) + 2, (cells.height() * samples_in_tile) + 2, 0);
    const Point first = as_point(cells.first);
    samples.area().each([&](Cell at) { samples[at] = light(first + (as_point(at) * (1.0 / samples_in_tile))); });

    const auto veils = veils_of(canvas.comfort().high_contrast);
    const auto width = static_cast<std::size_t>(canvas.bounds().w);
    const double stride = samples_in_tile / camera.tile;
    const Point origin = (camera.to_place({}) - first) * samples_in_tile;
    std::vector<double> line(static_cast<std::size_t>(samples.width()));
    std::vector<std::uint32_t> row(width + kBlock);
    canvas.veil([&](int y) {
        if (y % kBlock != 0) return std::span(row).first(width);
        const double down = origin.y + (y * stride);
        const auto above = samples.row(static_cast<int>(down));
        const auto below = samples.row(static_cast<int>(down) + 1);
        for (std::size_t i = 0; i < line.size(); ++i)
            line[i] = (kLevels - 1) * std::min(1.0, std::lerp(above[i], below[i], down - std::floor(down)));
        for (int x = 0; std::cmp_less(x, width); x += kBlock) {
            const double across = origin.x + (x * stride);
            const auto left = static_cast<int>(across);
            const double* const ends = &line[static_cast<std::size_t>(left)];
            const auto level = static_cast<std::uint8_t>(ends[0] + ((ends[1] - ends[0]) * (across - left)));
            std::fill_n(row.begin() + x, kBlock, veils[level]);
        }
        return std::span(row).first(width);
    });
}

}  // namespace granary
