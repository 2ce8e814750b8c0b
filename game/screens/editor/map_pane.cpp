#include "game/screens/editor/map_pane.hpp"

#include <fmt/format.h>

#include "game/editor/jump_flights.hpp"
#include "game/level/limits.hpp"
#include "game/view/figures.hpp"
#include "game/view/map_art.hpp"
#include "game/view/plan.hpp"
#include "game/view/route_line.hpp"
#include "game/view/skin.hpp"

namespace granary {
namespace {

using engine::InputEvent;
using Kind = InputEvent::Kind;

constexpr double kLeastTileForGrid = 14;

void draw_grid(const Canvas& pixels, const Camera& camera, const Area& cells) {
    constexpr double line_opacity = 0.11;
    const Rect all = camera.rect_of(cells);
    std::vector<SDL_Rect> lines;
    for (int x = 1; x < cells.width(); ++x)
        lines.push_back(pixels.pixels({all.x + (x * camera.tile), all.y, 1, all.h}));
    for (int y = 1; y < cells.height(); ++y)
        lines.push_back(pixels.pixels({all.x, all.y + (y * camera.tile), all.w, 1}));
    pixels.fill_all(lines, palette::kInk.faded(line_opacity));
}

void draw_marquee(const Canvas& pixels, const Rect& rect) {
    constexpr int reach = 3;
    constexpr int thickness = 5;
    constexpr int inner_thickness = 3;
    pixels.frame(rect.inset(-reach), thickness, palette::kInk);
    pixels.frame(rect.inset(-2), inner_thickness, palette::kCream);
}

}  // namespace

void draw_failure(const Canvas& pixels, const Camera& camera, const Map& map, const Verdict& verdict) {
    constexpr double shade = 0.45;
    if (verdict.dead_end) pixels.sprite("icon-warning", camera.rect_of(*verdict.dead_end));
    if (!verdict.shortfall) return;
    shade_cells(pixels, camera, map.area(), palette::kNight.faded(shade),
                [&](Cell cell) { return map[cell] != Tile::wall && verdict.shortfall->reached[cell] == 0; });
}

void MapPane::layout(const Canvas& canvas, const Rect& room) {
    constexpr int room_for_handles = 30;
    scale_ = canvas.scale();
    window_.layout(canvas, room, document_.map(), room_for_handles);
    minimap_.layout(canvas, room, window_, document_.map());
}

Rect MapPane::handle_rect(Direction side) const {
    constexpr int beyond_edge = 9;
    constexpr double length = 56;
    constexpr double breadth = 14;
    const Rect map = window_.camera().rect_of(edge_ ? frame_ : document_.map().area()).scaled(1 / scale_);
    const Cell out = engine::offset(side);
    return Rect::around(map.centre() + Point{out.x * ((map.w / 2) + beyond_edge), out.y * ((map.h / 2) + beyond_edge)},
                        out.x == 0 ? length : breadth, out.x == 0 ? breadth : length);
}

std::optional<Direction> MapPane::handle_at(Point point, double reach) const {
    for (const Direction side : kDirections) {
        if (handle_rect(side).inset(-reach).contains(point)) return side;
    }
    return std::nullopt;
}

void MapPane::drag_edge(Point point) {
    const Point place = window_.camera().to_place(point * scale_);
    const Cell line{static_cast<int>(std::lround(place.x)), static_cast<int>(std::lround(place.y))};
    const Cell last = document_.map().area().last;
    const auto length = [](int wanted) { return std::clamp(wanted, 2, limits::kSide); };
    if (edge_ == Direction::right) frame_.last.x = length(line.x) - 1;
    if (edge_ == Direction::down) frame_.last.y = length(line.y) - 1;
    if (edge_ == Direction::left) frame_.first.x = last.x + 1 - length(last.x + 1 - line.x);
    if (edge_ == Direction::up) frame_.first.y = last.y + 1 - length(last.y + 1 - line.y);
}

void MapPane::let_go() {
    if (std::exchange(is_stroking_, false)) tools_.release();
    if (std::exchange(edge_, std::nullopt)) document_.resize(frame_);
    window_.let_go();
}

bool MapPane::handle(const InputEvent& event) {
    if (!event.is_pointer()) return false;
    if (!is_dragging() && minimap_.handle(event, window_)) return true;
    if (event.kind == Kind::pointer_up) {
        let_go();
        return true;
    }
    if (event.kind == Kind::pinch) {
        // What its first finger began was not meant.
        if (std::exchange(is_stroking_, false)) tools_.cancel();
        edge_.reset();
        return window_.handle(event);
    }
    const bool is_inside = window_.contains(event.point);
    const Cell cell = window_.cell_at(event.point);
    const bool is_on_map = is_inside && document_.map().contains(cell);
    if (event.kind == Kind::pointer_down && is_inside && !is_dragging()) {
        frame_ = document_.map().area();
        edge_ = handle_at(event.point, event.is_touch && !is_on_map ? kTouchTarget / 2 : 2);
        if (edge_) return true;
        if (is_on_map && event.button != InputEvent::Button::middle && !event.control) {
            tools_.move_to(cell);
            tools_.press({event.button == InputEvent::Button::right, event.shift});
            is_stroking_ = true;
            return true;
        }
    }
    if (window_.handle(event)) return true;
    if (edge_) {
        drag_edge(event.point);
    } else if (is_stroking_ || is_on_map) {
        tools_.move_to(cell);
    }
    return true;
}

void MapPane::draw(const Canvas& canvas, const MapNotes& notes) const {
    const Assessment* const assessment = notes.assessment;
    constexpr int handle_radius = 7;
    constexpr int grip_margin = 5;
    const Canvas pixels = canvas.in_pixels();
    const Camera& camera = window_.camera();
    const Map& map = document_.map();
    const Area cells = camera.cells_in(camera.viewport).within(map.area());
    const bool is_assessed = assessment != nullptr && assessment->area == map.area();
    const MapArt art{.map = map,
                     .theme = document_.level().theme,
                     .key = fmt::format("edited {} {}", window_.name(), document_.revision()),
                     .view = document_.level().view,
                     .objects = document_.level().objects,
                     .need = document_.level().need};
    pixels.clipped(camera.viewport, [&] {
        window_.draw(pixels, art, [&] {
            if (camera.tile >= kLeastTileForGrid) draw_grid(pixels, camera, cells);
            if (is_assessed && shows_way) draw_way(pixels, camera, assessment->way, {kShortestLine.colour});
            if (is_assessed && assessment->start && camera.tile >= kLeastArtTile)
                draw_patrols(pixels, camera, *assessment->start);
        });
        if (is_assessed && shows_reach && assessment->reach) {
            shade_cells(pixels, camera, map.area(), palette::kNight.faded(0.5),
                        [&](Cell cell) { return map[cell] != Tile::wall && !assessment->reach->contains(cell); });
        }
        if (is_assessed && shows_way) draw_failure(pixels, camera, map, assessment->verdict);
        if (document_.level().view == View::side && shows_way && !is_dragging()) {
            for (const Way& flight : jump_flights(map, tools_.cursor()))
                draw_way(pixels, camera, flight, {palette::kFur});
        }
        draw_notes(pixels, notes);
        draw_cursor(pixels);
        if (edge_) draw_marquee(pixels, camera.rect_of(frame_));
        draw_rulers(canvas);
        for (const Direction side : kDirections) {
            canvas.rounded(handle_rect(side), handle_radius, side == edge_ ? palette::kWheat : palette::kTimber);
            canvas.rounded(handle_rect(side).inset(grip_margin), 2, palette::kCream);
        }
    });
    minimap_.draw(canvas, window_, art);
}

void MapPane::draw_notes(const Canvas& pixels, const MapNotes& notes) const {
    const Camera& camera = window_.camera();
    const double side = std::max(camera.tile, kIconSmall * scale_);
    if (notes.trail != nullptr && shows_way) {
        draw_way(pixels, camera, notes.trail->way, kRunLine);
        const Point end = camera.to_pixels(engine::place_of(notes.trail->end.mouse.box.centre()));
        if (notes.trail->end.outcome == Outcome::caught) pixels.sprite("mouse-sad", Rect::around(end, side, side));
    }
    if (notes.grain != nullptr && notes.grain->cell) {
        const Rect place = camera.rect_of(*notes.grain->cell).centred(side, side);
        draw_marquee(pixels, place);
        pixels.sprite("icon-warning", place.moved({0, -side}));
    }
}

void MapPane::draw_cursor(const Canvas& pixels) const {
    constexpr double selection_opacity = 0.25;
    constexpr double least_side = 8.0;
    constexpr int cursor_edge = 4;
    const Camera& camera = window_.camera();
    if (const Piece* const piece = tools_.carried()) {
        Camera over_piece = camera;
        over_piece.centre = camera.centre - Point{1.0 * tools_.cursor().x, 1.0 * tools_.cursor().y};
        pixels.clipped(over_piece.rect_of(piece->map.area()), [&] {
            draw_map(pixels, over_piece, camera.viewport,
                     {.map = piece->map,
                      .theme = document_.level().theme,
                      .key = camera.tile < kLeastArtTile ? picture_key(piece->map, document_.level().theme) : "",
                      .view = document_.level().view,
                      .objects = piece->objects});
        });
    }
    if (const auto outline = tools_.outline()) {
        if (tools_.selection()) pixels.fill(camera.rect_of(*outline), palette::kSky.faded(selection_opacity));
        draw_marquee(pixels, camera.rect_of(*outline));
    }
    const double side = std::max(camera.tile, least_side);
    const Rect cursor = camera.rect_of(tools_.cursor()).centred(side, side);
    pixels.frame(cursor.inset(-2), cursor_edge, palette::kInk);
    pixels.frame(cursor.inset(-1), 2, palette::kWheat);
}

void MapPane::draw_rulers(const Canvas& canvas) const {
    constexpr int finest_step = 5;
    constexpr int least_label_room = 60;
    constexpr int above_map = 14;
    constexpr int clear_of_handle = 14;
    const Camera& camera = window_.camera();
    const Area cells = camera.cells_in(camera.viewport).within(document_.map().area());
    int every = finest_step;
    while (every * camera.tile < least_label_room * scale_) every *= 2;
    const Rect map = camera.rect_of(document_.map().area()).scaled(1 / scale_);
    for (int x = engine::ceil_div(cells.first.x, every) * every; x <= cells.last.x; x += every) {
        const Point label{camera.rect_of(Cell{x, 0}).centre().x / scale_, map.y - above_map};
        if (!handle_rect(Direction::up).inset(-clear_of_handle).contains(label))
            canvas.text(std::to_string(x), label, {kTextTiny, palette::kSky, Align::centre});
    }
}

}  // namespace granary
