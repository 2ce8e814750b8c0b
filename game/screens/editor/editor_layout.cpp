// Where the editor's parts go, and the ground that they stand on.
#include "game/screens/editor/object_dialog.hpp"
#include "game/screens/editor/panels.hpp"
#include "game/screens/status_icon.hpp"
#include "game/view/key_hints.hpp"

namespace granary {

void EditorScreen::layout(const Canvas& canvas) {
    constexpr double top_bar_height = 66;
    constexpr double bar_height = 40;
    follow_document();
    const double margin = is_phone() ? kGapTight : kRadius;
    Rect room = canvas.bounds();
    top_bar_ = room.cut_top(top_bar_height + (is_upright() ? kTouchTarget + kGapTight : 0), margin);
    status_bar_ = room.cut_bottom(is_phone() ? kTouchTarget + kGapTight : bar_height, margin);
    room = room.inset(margin, 0);
    place_panels(room);
    const bool shows_map = drawer_ == Drawer::none;
    const std::string name =
        project_.path().empty() ? say("editor.not-saved") : printable(project_.path().filename().string());
    if (!is_sideways()) {
        const Rect line = room.cut_top(kLeadHeight);
        if (shows_map)
            caption(document().is_edited() ? say("editor.edited", {{"file", name}}) : name, line,
                    bar_text(Align::centre));
    }
    // A phone has no height to spare, so there the buttons lie over the map.
    hints_ = is_phone() ? Rect(room).cut_bottom(kTouchTarget) : room.cut_bottom(bar_height);
    pane_.layout(canvas, room);
    if (std::exchange(is_level_new_, false) && document().level().view == View::side)
        pane_.window().close_in_on(tools_.cursor());
    form().set_inert(pane_.is_dragging());

    divider_ = settings_ == Rect{} ? Rect{} : lay_out_level_panel(*this, settings_);
    tile_help_ = palette_ == Rect{} ? Rect{} : lay_out_palette(*this, palette_);
    lay_out_toolbar(*this, top_bar_);
    if (shows_map && !tools_.is_stroking()) lay_out_map_buttons();
    pointers_.layout(*this, shows_map && !pane_.is_dragging() ? room : Rect{});
    lay_out_status(status_bar_.inset(is_phone() ? Point{kGapTight, 2} : Point{kGap, kGapTight}));
}

/// Beside the map or, on a phone, one at a time in its place.
void EditorScreen::place_panels(Rect& room) {
    constexpr double wide_window = 1100;
    constexpr double wide_palette = 232;
    constexpr double narrow_palette = 184;
    constexpr double settings_width = 236;
    if (is_phone()) {
        palette_ = drawer_ == Drawer::tiles ? room : Rect{};
        settings_ = drawer_ == Drawer::level ? room : Rect{};
        return;
    }
    close_drawer();
    palette_ = room.cut_left(room.w > wide_window ? wide_palette : narrow_palette, kGapTight);
    settings_ = room.cut_right(settings_width, kGapTight);
}

void EditorScreen::lay_out_map_buttons() {
    if (tools_.selection()) {
        lay_out_selection_bar(*this, std::exchange(hints_, {}));
    } else if (!shows_keys() && property_rows(document(), tools_.cursor()) > 0) {
        command_button(*this, "properties", hints_.cut_right(kButtonWidth));
    }
}

void EditorScreen::lay_out_status(Rect bar) {
    constexpr double keys_width = 124;
    constexpr double place_width = 170;
    constexpr double drawer_width = 68;
    constexpr double stale_opacity = 0.7;
    const auto drawer_button = [this](const char* id, const Rect& rect, Face face, Drawer drawer) {
        button(id, rect, std::move(face), [this, drawer] {
            drawer_ = drawer_ == drawer ? Drawer::none : drawer;
        }).selected = drawer_ == drawer;
    };
    const TextStyle style{bar_text().size, palette::kCream.faded(check_.is_current(document()) ? 1 : stale_opacity)};
    if (is_phone()) {
        drawer_button("tiles", bar.cut_left(drawer_width, kGapSmall), {say("editor.tiles"), "", kToolButton},
                      Drawer::tiles);
        drawer_button("settings", bar.cut_right(drawer_width, kGapSmall),
                      {say("editor.level"), "icon-gear", kToolButton}, Drawer::level);
    } else {
        command_button(*this, "keys", bar.cut_right(keys_width, kGap)).note = "F1";
        caption(say("editor.place", cell_arguments(tools_.cursor(), {{"zoom", pane_.window().zoom_percent()}})),
                bar.cut_right(place_width), {kTextKey, palette::kStraw, Align::right});
    }
    verdict_icon_ = bar.cut_left(kIcon, kGapSmall);
    is_upright() ? paragraph(status(), bar, {kTextKey, style.colour}) : caption(status(), bar, style);
}

void EditorScreen::draw_footer_hints(const Canvas& canvas) const {
    std::vector<KeyHint> hints{
        {"key.right-click", "editor.eraser"}, {"key.wheel", "editor.zoom"}, {"key.ctrl-drag", "editor.pan"}};
    if (property_rows(project_.document(), tools_.cursor()) > 0) hints = {{"P", "editor.properties"}, hints.front()};
    if (tools_.carried() != nullptr)
        hints = {{"key.click", "editor.put-down"}, {"H", "editor.flip-across"}, {"key.esc", "dialog.cancel"}};
    draw_key_hints(canvas, translated(hints), hints_.centre());
}

void EditorScreen::draw(const Canvas& canvas, double /*blend*/) {
    constexpr double bar_edge = 3;
    const GrainFinding* const grain = check_.grain() ? &*check_.grain() : nullptr;
    canvas.fill(canvas.bounds(), palette::kNight);
    if (drawer_ == Drawer::none)
        pane_.draw(canvas, {check_.latest() ? &*check_.latest() : nullptr, grain, trail_ ? &*trail_ : nullptr});
    canvas.fill(top_bar_, palette::kBark);
    canvas.fill(Rect(top_bar_).cut_bottom(bar_edge), palette::kInk);
    if (palette_ != Rect{}) {
        draw_panel(canvas, palette_);
        canvas.rounded(tile_help_, kRadius, palette::kStraw);
    }
    if (settings_ != Rect{}) draw_panel(canvas, settings_);
    if (divider_ != Rect{}) canvas.fill(divider_, palette::kSand);
    canvas.fill(status_bar_, palette::kPine);
    const bool lacks_grain = grain != nullptr && grain->kind != GrainFinding::Kind::all;
    canvas.sprite(lacks_grain                     ? "icon-warning"
                  : check_.is_current(document()) ? icon_of(check_.latest()->verdict.status)
                                                  : "icon-search",
                  verdict_icon_);
    if (hints_ != Rect{} && shows_keys()) draw_footer_hints(canvas);
    pointers_.draw(canvas, *this);
    draw_form(canvas, form());
    draw_palette_tiles(canvas, *this);
}

}  // namespace granary
