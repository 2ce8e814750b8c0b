#include "game/view/route_line.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/media/text_layout.hpp"
#include "game/view/metrics.hpp"

namespace granary {
namespace {

double thickest_line(const Canvas& canvas) {
    constexpr double least = 9.0;
    constexpr int lines_in_height = 80;
    return std::max(least, canvas.bounds().h / lines_in_height);
}

/// Straight stretches are joined first, and those too short to see, so that a huge route costs few rectangles.
void draw_solid(const Canvas& canvas, const Camera& camera, std::span<const Cell> cells, Point shift, double thickness,
                Colour colour) {
    constexpr int least_visible_pixels = 3;
    constexpr int least_rounded = 4;
    const Area visible = camera.cells_in(canvas.bounds(), 1);
    const Point origin = camera.origin() + shift + Point{camera.tile / 2, camera.tile / 2};
    const auto stride = static_cast<std::size_t>(std::max(1.0, least_visible_pixels / camera.tile));
    std::vector<SDL_Rect> stretches;
    for (std::size_t from = 0; from + 1 < cells.size();) {
        std::size_t to = std::min(from + stride, cells.size() - 1);
        while (to + 1 < cells.size() && cells[to + 1] - cells[to] == cells[from + 1] - cells[from]) ++to;
        const Area part = Area::between(cells[from], cells[to]).within(visible);
        from = to;
        if (part.width() < 1 || part.height() < 1) continue;
        const Rect line{origin.x + (part.first.x * camera.tile), origin.y + (part.first.y * camera.tile),
                        (part.width() - 1) * camera.tile, (part.height() - 1) * camera.tile};
        if (thickness >= least_rounded) {
            canvas.rounded(line.inset(-thickness / 2), thickness / 2, colour);
        } else {
            stretches.push_back(canvas.pixels(line.inset(-thickness / 2)));
        }
    }
    canvas.fill_all(stretches, colour);
}

}  // namespace

void draw_route_line(const Canvas& canvas, const Camera& camera, std::span<const Cell> cells, const LineLook& look) {
    constexpr double share_of_tile = 0.17;
    constexpr int small_tile = 20;
    constexpr int most_dots = 3;
    constexpr double least_tile_for_dots = 8;
    const Point shift = Point{look.shift, look.shift} * camera.tile;
    const double thickness =
        std::round(std::clamp(camera.tile * share_of_tile, camera.tile < 2 ? 1.0 : 2.0, thickest_line(canvas)));
    if (!look.dotted || camera.tile < least_tile_for_dots) {
        draw_solid(canvas, camera, cells, shift, thickness, look.colour);
        return;
    }
    const int dots = camera.tile < small_tile ? 2 : most_dots;
    const Area visible = camera.cells_in(canvas.bounds(), 1);
    for (std::size_t i = 0; i + 1 < cells.size(); ++i) {
        if (!visible.contains(cells[i])) continue;
        const Point from = engine::centre_of(cells[i]);
        const Point along = engine::centre_of(cells[i + 1]) - from;
        for (int dot = 0; dot < dots; ++dot) {
            canvas.disc(camera.to_pixels(from + (along * (1.0 * dot / dots))) + shift, (thickness + 1) / 2,
                        look.colour);
        }
    }
}

void draw_way(const Canvas& canvas, const Camera& camera, const Way& way, const LineLook& look) {
    constexpr double share_of_tile = 0.1;
    constexpr double share_of_line = 2.0 / 3;
    constexpr double least_radius = 1.5;
    for (std::span<const Cell> rest = way.cells; !rest.empty();) {
        const auto jump =
            std::adjacent_find(rest.begin(), rest.end(), [](Cell a, Cell b) { return engine::grid_length(a - b) > 1; });
        const std::size_t count = std::min(rest.size(), static_cast<std::size_t>(jump - rest.begin()) + 1);
        draw_route_line(canvas, camera, rest.first(count), look);
        rest = rest.subspan(count);
    }
    const double radius = std::clamp(camera.tile * share_of_tile, least_radius, thickest_line(canvas) * share_of_line);
    for (const Vec place : way.places) {
        const Point pixel = camera.to_pixels(engine::place_of(place));
        if (!canvas.bounds().contains(pixel)) continue;
        if (radius > least_radius) canvas.disc(pixel, radius + 1, palette::kCream);
        canvas.disc(pixel, radius, look.colour);
    }
}

void draw_line_legend(const Canvas& canvas, Rect rect, const LineLook& look, std::string_view label) {
    constexpr int length = 40;
    constexpr int thickness = 6;
    constexpr int dashes = 4;
    const Rect sample = rect.cut_left(length, kGap).centred(length, thickness);
    const int pieces = look.dotted ? dashes : 1;
    for (int piece = 0; piece < pieces; ++piece)
        canvas.rounded(sample.column(piece, pieces, kGapTight), thickness / 2.0, look.colour);
    engine::draw_fitted(canvas, label, rect, {kTextLabel, palette::kInk});
}

}  // namespace granary
