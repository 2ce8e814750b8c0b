// Where the play screen puts the level and its buttons, and the order in which it draws them.
#include <utility>

#include "game/screens/controls.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/view/object_art.hpp"

namespace granary {

TouchControls::Needs PlayScreen::touch_needs() const {
    const Stage& stage = *attempt_.world().stage;
    const bool is_side = stage.view == View::side;
    return {.pad = is_side || steering_3d_.has_value(),
            .jump = is_side,
            .fire = is_side && stage.offers(Tile::fire_flower),
            .steps = stage.is_step_puzzle()};
}

/// Only fingers need buttons.
void PlayScreen::layout(const Canvas& canvas) {
    constexpr std::size_t most_tools = 7;
    const Stage& stage = *attempt_.world().stage;
    flat_camera_ = view_->flat_camera(canvas, attempt_.world());
    pixels_per_unit_ = canvas.scale();
    level_room_ = canvas.bounds();
    level_room_.cut_top(hud_height(canvas));
    if (!game().uses_touch) return;
    const Rect strip =
        is_upright() ? level_room_.cut_bottom(kTouchTarget + kGap) : level_room_.cut_right(kTouchTarget + kGap);
    Grid places({strip.inset(kWellPadding, is_upright() ? kWellPadding : kGapTight), kTouchTarget,
                 stage.tom && stage.census[Tile::bait] > 0 ? 1 : kGapSmall},
                is_upright() ? most_tools : 1, kGapSmall);
    const auto tool = [&](Control control, const char* icon, Action action) -> Widget& {
        return button(keyword(control), places.next(), {say("control." + keyword(control)), icon, kIconButton},
                      std::move(action));
    };
    tool(Control::pause, "icon-pause", [this] { attempt_.is_over() ? show_result() : pause(); });
    if (!mode_->takes_keys()) return;
    touch_.layout(*this, level_room_, places.next(), touch_needs());
    if (stage.tom && stage.has_step_rules)
        tool(Control::jump, "icon-clock", [this] { touch_.press(Control::jump); }).text = say("play.wait");
    if (stage.census[Tile::bait] > 0)
        tool(Control::fire, "fish", [this] { touch_.press(Control::fire); }).text = say("play.drop");
    tool(Control::way, "icon-route", [this] { toggle_guide(); });
    if (session_.level().view == View::maze)
        tool(Control::view, "icon-eye", [this] { toggle_3d(); }).selected = steering_3d_.has_value();
    if (view_->offers_whole_map(canvas, attempt_.world())) tool(Control::map, "icon-map", [this] { toggle_map(); });
}

void PlayScreen::draw(const Canvas& canvas, double blend) {
    constexpr int fade_ticks = 12;
    constexpr double fade_darkness = 0.8;
    const bool is_on_top = &game().screens.top() == this;
    const WorldView::Moment moment{attempt_.world(), was_stopped_ ? 1 : blend, rivals(), guide_.way()};
    view_->draw(canvas, moment);
    // A new level fades in, and can be played from its first frame.
    if (ticks_on_level_ < fade_ticks && is_on_top && !canvas.comfort().reduced_motion)
        canvas.fill(canvas.bounds(),
                    palette::kNight.faded(fade_darkness * (1 - ((ticks_on_level_ + blend) / fade_ticks))));
    if (const auto counter = draw_hud(canvas, attempt_.world(), hud_text(), game().strings))
        view_->draw_flights(canvas, moment, *counter);
    if (!is_on_top) return;
    if (const std::string text = notice_text(); !text.empty()) draw_sign_text(canvas, text);
    if (game().uses_touch && mode_->takes_keys()) touch_.draw(canvas);
    draw_form(canvas, form());
    game().uses_touch ? draw_touch_prompts(canvas) : draw_prompts(canvas);
}

}  // namespace granary
