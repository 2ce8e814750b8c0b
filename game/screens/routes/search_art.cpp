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

using TileMark = SteppedSearch::Mark;

struct MarkLook {
    TileMark mark;
    Colour colour;
    const char* name;
};

constexpr std::array kLooks{MarkLook{TileMark::visited, palette::kSky.faded(0.85), "routes.mark-visited"},
                            MarkLook{TileMark::waiting, palette::kFur.faded(0.8), "routes.mark-waiting"},
                            MarkLook{TileMark::dead_end, palette::kSlate.faded(0.6), "routes.mark-dead-end"}};

void draw_sign(const Canvas& canvas, const Rect& tile, TileMark mark) {
    constexpr double frame_margin = 0.08;
    constexpr int frames_in_a_tile = 16;
    constexpr double cross_share = 0.8;
    if (mark == TileMark::waiting)
        canvas.frame(tile.inset(tile.w * frame_margin), std::max(1.0, tile.w / frames_in_a_tile), palette::kInk);
    if (mark == TileMark::dead_end)
        canvas.text("×", tile.centre(), {tile.h * cross_share, palette::kCream, Align::centre});
}

}  // namespace

void draw_search(const Canvas& pixels, const Camera& camera, const Area& whole, SearchKind kind,
                 const SteppedSearch& search) {
    constexpr double unfinished_pallor = 0.35;
    constexpr double number_share = 0.42;
    constexpr int marker_radius = 7;
    constexpr double least_tile_for_signs = 14;
    constexpr double least_tile_for_numbers = 22;
    for (const MarkLook& look : kLooks) {
        shade_cells(pixels, camera, whole, look.colour, [&](Cell cell) { return search.mark(cell) == look.mark; });
    }
    draw_route_line(pixels, camera, search.path(),
                    {kShortestLine.colour.mixed(
                        palette::kSky, search.state() == SteppedSearch::State::found ? 0 : unfinished_pallor)});
    if (camera.tile >= least_tile_for_signs) {
        camera.cells_in(camera.viewport).within(whole).each([&](Cell cell) {
            draw_sign(pixels, camera.rect_of(cell), search.mark(cell));
            if (kind == SearchKind::depth_first || search.mark(cell) == TileMark::fresh ||
                camera.tile < least_tile_for_numbers)
                return;
            pixels.text(std::to_string(search.steps_to(cell)), camera.rect_of(cell).centre(),
                        {camera.tile * number_share, palette::kInk, Align::centre});
        });
    }
    const Point place = engine::centre_of(search.current());
    camera.tile < kLeastArtTile ? draw_mouse_marker(pixels, camera.to_pixels(place), marker_radius)
                                : pixels.sprite("mouse-down-idle", mouse_rect(camera, place));
}

void draw_agenda(const Canvas& canvas, Rect room, SearchKind kind, const SteppedSearch& search, Notation notation,
                 const Strings& strings) {
    const Rect legend = room.cut_bottom(kLineHeight, kGapTight);
    Columns entries(legend, 2, kGapSmall);
    for (const MarkLook& look : {kLooks[0], kLooks[kind == SearchKind::depth_first ? 2 : 1]}) {
        Rect entry = entries.next();
        const Rect sample = entry.cut_left(kLineHeight, kGapSmall);
        canvas.fill(sample, look.colour);
        draw_sign(canvas, sample, look.mark);
        engine::draw_fitted(canvas, strings(look.name), entry, small_text());
    }

    engine::draw_fitted(canvas, strings("search." + keyword(kind) + "-agenda", {{"count", search.agenda_size()}}),
                        room.cut_top(kLineHeight, kGapTight), label_text());
    draw_well(canvas, room, std::nullopt);
    room = room.inset(kWellPadding);
    bool is_next = true;
    for (const SteppedSearch::Entry& entry : search.agenda(static_cast<std::size_t>(room.h / kLineHeight))) {
        const Rect row = room.cut_top(kLineHeight);
        if (std::exchange(is_next, false)) canvas.rounded(row, kWellPadding, palette::kWheat);
        engine::draw_fitted(canvas, "(" + notation.text_of(entry.cell) + ")", row.inset(kGapSmall, 0),
                            {kTextSmall, palette::kInk});
        const std::string cost = kind == SearchKind::a_star ? fmt::format("{} + {} = {}", entry.steps, entry.estimate,
                                                                          entry.steps + entry.estimate)
                                                            : strings("routes.steps", {{"count", entry.steps}});
        engine::draw_fitted(canvas, cost, row.inset(kGapSmall, 0), small_text(Align::right));
    }
}

void draw_axes(const Canvas& canvas, const Camera& camera, const Area& whole, Notation notation) {
    constexpr double least_apart = 24;
    constexpr std::array strides{1, 2, 5, 10, 20, 50, 100, 200, 500, 1000};
    constexpr TextStyle style{kTextTiny, palette::kCream, Align::centre};
    const double tile = camera.tile / canvas.scale();
    const Area seen = camera.cells_in(camera.viewport).within(whole);
    const Rect view = camera.viewport.scaled(1 / canvas.scale());
    const Rect map = camera.rect_of(whole).scaled(1 / canvas.scale());
    const double digits = std::to_string(std::max(whole.width(), whole.height())).size() > 2 ? 2 : 1;
    const auto wide_enough =
        std::find_if(strides.begin(), strides.end() - 1, [&](int each) { return each * tile >= least_apart * digits; });
    // They lie beside the map, or over its edge once that is out of sight.
    const Rect top{std::max(map.x, view.x), std::max(map.y - kAxisRoom, view.y), std::min(map.w, view.w),
                   kAxisRoom - kGapTight};
    const Rect left{std::max(map.x - kGapTight - (kAxisRoom * digits), view.x), std::max(map.y, view.y),
                    kAxisRoom * digits, std::min(map.h, view.h)};
    canvas.clipped(view, [&] {
        for (const Rect& strip : {top, left}) canvas.fill(strip, palette::kNight);
        const auto number = [&](int index, Point at) {
            if ((index + notation.first()) % *wide_enough == 0)
                canvas.text(std::to_string(index + notation.first()), at, style);
        };
        for (int x = seen.first.x; x <= seen.last.x; ++x)
            number(x, {map.x + (tile * engine::centre_of({x, 0}).x), top.centre().y});
        for (int y = seen.first.y; y <= seen.last.y; ++y)
            number(y, {left.centre().x, map.y + (tile * engine::centre_of({0, y}).y)});
    });
}

}  // namespace granary
