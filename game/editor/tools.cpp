#include "game/editor/tools.hpp"

#include <utility>

#include "game/level/lift_path.hpp"

namespace granary {
namespace {

Area shifted(const Area& area, Cell by) { return {area.first + by, area.last + by}; }

}  // namespace

Tools::Tools(Document& document) : document_(document) { start_level(); }

void Tools::start_level() {
    stroke_.reset();
    selection_.reset();
    cursor_ = find_first(document_.map(), Tile::mouse).value_or(Cell{});
    keep_on_map();
}

void Tools::keep_on_map() {
    const Area whole = document_.map().area();
    cursor_ = whole.nearest(cursor_);
    if (selection_) select(*selection_);
    if (!is_in_view(brush_, document_.level().view)) brush_ = Tile::wall;
}

void Tools::select(const Area& area) {
    selection_ = area.within(document_.map().area());
    if (!has_cells(*selection_)) selection_.reset();
}

void Tools::extend_selection_to(Cell cell) {
    const Area old = target();
    const Cell anchor{cursor_.x == old.first.x ? old.last.x : old.first.x,
                      cursor_.y == old.first.y ? old.last.y : old.first.y};
    cursor_ = cell;
    select(Area::between(anchor, cursor_));
}

std::optional<Area> Tools::outline() const {
    if (carried_) return shifted(carried_->map.area(), cursor_);
    if (stroke_ && stroke_->tool == Tool::box) return Area::between(stroke_->start, cursor_);
    return selection_;
}

void Tools::choose(Tool tool) {
    release();
    carried_.reset();
    if (tool != Tool::select) selection_.reset();
    tool_ = tool;
}

void Tools::choose(ObjectKind brush) {
    const bool paints = tool_ != Tool::select && tool_ != Tool::eraser && tool_ != Tool::picker;
    choose(paints ? tool_ : Tool::pencil);
    brush_ = brush;
}

void Tools::press(Manner manner) {
    release();
    if (carried_) {
        if (!manner.erases) offer({cursor_, std::move(*carried_)});
        carried_.reset();
        return;
    }
    const Tile under = document_.map().at_or(cursor_, Tile::road);
    if (tool_ == Tool::picker && !manner.erases) {
        const Objects objects = document_.objects_at(cursor_);
        choose(objects.empty() ? under : objects.front().kind);
        return;
    }
    const bool erases = manner.erases || tool_ == Tool::eraser;
    const bool handles_lifts = tool_ == Tool::select || brush_ == ObjectKind(Fixture::lift);
    if (auto lift = handles_lifts && !erases && !selection_ ? lift_ending_at(cursor_) : std::nullopt) {
        stroke_ = {.tool = tool_, .start = cursor_, .tile = Tile::road, .hollow = false, .lift = std::move(lift)};
        return;
    }
    if (tool_ == Tool::pencil && !erases && stand_on_plate()) return;
    const Tile* const tile = std::get_if<Tile>(&brush_);
    if (tile == nullptr && !erases && tool_ != Tool::select) {
        place_fixture();
        return;
    }

    Stroke stroke{tool_, cursor_, tile == nullptr ? Tile::road : *tile, manner.hollow};
    if (erases || (tool_ == Tool::pencil && stroke.tile == Tile::wall && under == Tile::wall)) stroke.tile = Tile::road;
    const bool keeps_shape = tool_ == Tool::line || tool_ == Tool::box || tool_ == Tool::fill;
    if ((erases && !keeps_shape) || (keeps_shape && stroke.tile == Tile::mouse)) stroke.tool = Tool::pencil;
    if (stroke.tool == Tool::select && selection_ && selection_->contains(cursor_)) stroke.lifted = selection_;
    selection_.reset();
    stroke_ = stroke;
    if (stroke.tool == Tool::fill) paint_fill(document_, cursor_, stroke.tile);
    if (stroke.tool == Tool::pencil) document_.paint(cursor_, stroke.tile);
    draw_stroke(false);
}

void Tools::place_fixture() {
    const Objects there = document_.objects_at(cursor_);
    if (std::none_of(there.begin(), there.end(), [this](const Object& object) { return object.kind == brush_; }))
        document_.place(new_fixture(std::get<Fixture>(brush_), cursor_, document_.map().area()));
    document_.finish_step();
    has_placed_ = document_.map().contains(cursor_);
}

std::optional<Object> Tools::lift_ending_at(Cell cell) const {
    for (const Object& object : document_.level().objects) {
        if (object.kind != ObjectKind(Fixture::lift)) continue;
        const LiftPath path = LiftPath::of(object);
        if (cell != path.from && Area{path.to, path.to + Cell{path.width - 1, 0}}.contains(cell)) return object;
    }
    return std::nullopt;
}

/// A sack or a creature that is drawn on a plate stands on it. False where that is not the case.
bool Tools::stand_on_plate() {
    if (!is_mover(brush_) || !is_plate(document_.map().at_or(cursor_, Tile::road))) return false;
    document_.place({cursor_, brush_});
    document_.finish_step();
    return true;
}

void Tools::move_to(Cell cell) {
    const Cell from = std::exchange(cursor_, cell);
    if (!stroke_ || from == cell) return;
    if (stroke_->tool == Tool::pencil && !stroke_->lift) {
        // The mouse is carried, and leaves what it passes over as it was.
        if (stroke_->tile == Tile::mouse && document_.map().contains(cell)) document_.abandon_step();
        paint_line(document_, from, cell, stroke_->tile);
    }
    draw_stroke(false);
}

/// Shapes are painted anew as they are dragged, so the live check sees them. A huge one waits for the release.
void Tools::draw_stroke(bool is_final) {
    constexpr int most_tiles_previewed = 20'000;
    const Stroke& stroke = *stroke_;
    if (stroke.lift) {
        document_.abandon_step();
        Object lift = *stroke.lift;
        lift.properties[Property::to] =
            document_.map().area().nearest(LiftPath::of(lift).to + (cursor_ - stroke.start));
        if (lift != *stroke.lift) document_.place(std::move(lift));
        return;
    }
    if (stroke.tool == Tool::pencil || stroke.tool == Tool::fill) return;
    document_.abandon_step();
    const Area span = stroke.lifted.value_or(Area::between(stroke.start, cursor_));
    const bool paints = is_final || std::int64_t{span.width()} * span.height() <= most_tiles_previewed;
    if (stroke.tool == Tool::line) {
        paint_line(document_, stroke.start, cursor_, stroke.tile);
    } else if (stroke.tool == Tool::box) {
        if (paints) paint_box(document_, span, stroke.tile, stroke.hollow);
    } else if (stroke.lifted) {
        const Area landing = shifted(span, cursor_ - stroke.start);
        select(landing);
        if (!paints || landing == span) return;
        const Piece piece = piece_in(span);
        paint_box(document_, span, Tile::road);
        paint_piece(document_, landing.first, piece);
    } else {
        select(span);
    }
}

void Tools::release() {
    if (!stroke_) return;
    draw_stroke(true);
    stroke_.reset();
    document_.finish_step();
    keep_on_map();
}

void Tools::enter(Manner manner) {
    if (stroke_) {
        release();
    } else if (tool_ == Tool::pencil && !carried_ && std::holds_alternative<Tile>(brush_)) {
        if (!stand_on_plate()) document_.paint(cursor_, std::get<Tile>(brush_));
        document_.finish_step();
    } else {
        press(manner);
        if (stroke_ && !stroke_->lift && (stroke_->tool == Tool::pencil || stroke_->tool == Tool::fill)) release();
    }
}

void Tools::toggle_wall() {
    release();
    const Tile under = document_.map().at_or(cursor_, Tile::mouse);
    if (under == Tile::wall || under == Tile::road)
        document_.paint(cursor_, under == Tile::wall ? Tile::road : Tile::wall);
    document_.finish_step();
}

bool Tools::cancel() {
    const bool had_any = stroke_ || carried_ || selection_;
    document_.abandon_step();
    stroke_.reset();
    carried_.reset();
    selection_.reset();
    return had_any;
}

Piece Tools::copy() const { return piece_in(target()); }

void Tools::erase() {
    release();
    paint_box(document_, target(), Tile::road);
    document_.finish_step();
}

void Tools::flip(Flip flip) {
    release();
    if (carried_) {
        carried_ = flipped(*carried_, flip);
        return;
    }
    const Area area = selection_.value_or(document_.map().area());
    paint_piece(document_, area.first, flipped(piece_in(area), flip));
    document_.finish_step();
}

void Tools::rotate() {
    release();
    const View view = document_.level().view;
    if (carried_) {
        carried_ = rotated(*carried_, view);
    } else if (selection_) {
        offer({selection_->first, rotated(piece_in(*selection_), view), selection_});
    } else {
        Piece whole = rotated(piece_in(document_.map().area()), view);
        document_.replace_map(std::move(whole.map), std::move(whole.objects));
        start_level();
    }
}

void Tools::paste(Piece piece) {
    release();
    selection_ ? offer({selection_->first, std::move(piece), selection_}) : carry(std::move(piece));
}

void Tools::offer(Landing landing) {
    const Area area = shifted(landing.piece.map.area(), landing.corner);
    if (area.within(document_.map().area()) == area) {
        land(landing, false);
    } else {
        overhanging_ = std::move(landing);
    }
}

void Tools::land(const Landing& landing, bool grows_map) {
    const Area area = shifted(landing.piece.map.area(), landing.corner);
    const Area whole = document_.map().area();
    const Area frame = grows_map ? enclosing(whole, area) : whole;
    document_.resize(frame);
    const Cell shift = Cell{} - frame.first;
    if (landing.replaced) paint_box(document_, shifted(*landing.replaced, shift), Tile::road);
    paint_piece(document_, landing.corner + shift, landing.piece);
    document_.finish_step();
    if (landing.replaced) select(shifted(area, shift));
}

void Tools::carry(Piece piece) {
    release();
    selection_.reset();
    carried_ = std::move(piece);
}

}  // namespace granary
