#include "game/screens/routes/search_art.hpp"

#include <fmt/format.h>

#include "engine/media/text_layout.hpp"
#include "game/view/map_art.hpp"
#include "game/view/map_window.hpp"
#include "game/view/maze/maze_art.hpp"
#include "game/view/route_line.hpp"
#include "game/view/skin.hpp"

namespace granary {
namespace {

using Mark = SteppedSearch::Mark;

struct MarkLook {
    Mark mark;
    Colour colour;
    const char* name;
};

constexpr std::array kLooks{MarkLook{Mark::visited, palette::kSky.faded(0.85), "routes.mark-visited"},
                            MarkLook{Mark::waiting, palette::kFur.faded(0.8), "routes.mark-waiting"},
                            MarkLook{Mark::dead_end, palette::kSlate.faded(0.6), "routes.mark-dead-end"}};

void draw_sign(const Canvas& canvas, const Rect& tile, Mark mark) {
    if (mark == Mark::waiting) canvas.frame(tile.inset(tile.w * 0.08), std::max(1.0, tile.w / 16), palette::kInk);
    if (mark == Mark::dead_end) canvas.text("×", tile.centre(), {tile.h * 0.8, palette::kCream, Align::centre});
}

}  // namespace

void draw_search(const Canvas& pixels, const Camera& camera, const Area& whole, SearchKind kind,
                 const SteppedSearch& search) {
    constexpr double least_tile_for_signs = 14;
    constexpr double least_tile_for_numbers = 22;
    for (const MarkLook& look : kLooks) {
        shade_cells(pixels, camera, whole, look.colour, [&](Cell cell) { return search.mark(cell) == look.mark; });
    }
    draw_route_line(
        pixels, camera, search.path(),
        {kShortestLine.colour.mixed(palette::kSky, search.state() == SteppedSearch::State::found ? 0 : 0.35)});
    if (camera.tile >= least_tile_for_signs) {
        camera.cells_in(camera.viewport).within(whole).each([&](Cell cell) {
            draw_sign(pixels, camera.rect_of(cell), search.mark(cell));
            if (kind == SearchKind::depth_first || search.mark(cell) == Mark::fresh ||
                camera.tile < least_tile_for_numbers)
                return;
            pixels.text(std::to_string(search.steps_to(cell)), camera.rect_of(cell).centre(),
                        {camera.tile * 0.42, palette::kInk, Align::centre});
        });
    }
    const Point place = engine::centre_of(search.current());
    camera.tile < kLeastArtTile ? draw_mouse_marker(pixels, camera.to_pixels(place), 7)
                                : pixels.sprite("mouse-down-idle", mouse_rect(camera, place));
}

void draw_agenda(const Canvas& canvas, Rect room, SearchKind kind, const SteppedSearch& search,
                 const Strings& strings) {
    constexpr double row_height = 24;
    const Rect legend = room.cut_bottom(22, 6);
    int column = 0;
    for (const MarkLook& look : {kLooks[0], kLooks[kind == SearchKind::depth_first ? 2 : 1]}) {
        Rect entry = legend.column(column++, 2, 8);
        const Rect sample = entry.cut_left(22, 8);
        canvas.fill(sample, look.colour);
        draw_sign(canvas, sample, look.mark);
        engine::draw_fitted(canvas, strings(look.name), entry, small_text());
    }

    engine::draw_fitted(canvas, strings("search." + keyword(kind) + "-agenda", {{"count", search.agenda_size()}}),
                        room.cut_top(26, 2), {18, palette::kInk});
    draw_well(canvas, room, std::nullopt);
    room = room.inset(6);
    bool is_next = true;
    for (const SteppedSearch::Entry& entry : search.agenda(static_cast<std::size_t>(room.h / row_height))) {
        const Rect row = room.cut_top(row_height);
        if (std::exchange(is_next, false)) canvas.rounded(row, 6, palette::kWheat);
        engine::draw_fitted(canvas, fmt::format("({}, {})", entry.cell.x, entry.cell.y), row.inset(8, 0),
                            {17, palette::kInk});
        const std::string cost = kind == SearchKind::a_star ? fmt::format("{} + {} = {}", entry.steps, entry.estimate,
                                                                          entry.steps + entry.estimate)
                                                            : strings("routes.steps", {{"count", entry.steps}});
        engine::draw_fitted(canvas, cost, row.inset(8, 0), small_text(Align::right));
    }
}

}  // namespace granary
