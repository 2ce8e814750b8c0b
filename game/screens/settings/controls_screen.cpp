#include "game/screens/settings/controls_screen.hpp"

#include "engine/media/pads.hpp"
#include "engine/media/text_layout.hpp"
#include "game/screens/controls.hpp"

namespace granary {
namespace {

constexpr double kControlWidth = 250;
constexpr std::array kShown{Control::up,   Control::down, Control::left,   Control::right,
                            Control::jump, Control::fire, Control::rewind, Control::retry,
                            Control::map,  Control::way,  Control::view,   Control::pause};

}  // namespace

ControlsScreen::ControlsScreen(Game& game) : Sheet(game) {
    form().focus(id_of(kShown.front(), game.uses_pad ? Settings::kPadSlot : 0));
}

void ControlsScreen::layout(const Canvas& canvas) {
    panel_ = canvas.bounds().centred(930, 680);
    Rect inside = face_of(panel_).inset(30, 18);
    inside.cut_top(56);
    const Rect footer = inside.cut_bottom(48);
    inside.cut_left(kControlWidth);
    form().set_inert(listening_.has_value());
    for (const Control control : kShown) {
        const Rect row = inside.cut_top(38, 6);
        for (std::size_t slot = 0; slot <= Settings::kPadSlot; ++slot) {
            Widget& added = button(id_of(control, slot), row.column(static_cast<int>(slot), 3, 10), "",
                                   [this, control, slot] { listening_ = Listening{control, slot}; });
            const bool is_listening = listening_ && listening_->control == control && listening_->slot == slot;
            added.text = is_listening
                             ? say(slot == Settings::kPadSlot ? "controls.press-button" : "controls.press-key",
                                   {{"seconds", engine::ceil_div(listening_->ticks_left, rules::kTicksPerSecond)}})
                             : label_of(game(), bound_position(*game().settings, control, slot));
        }
    }
    button("controls.reset", footer.column(0, 2, 44), "icon-retry", [this] {
        game().change_settings([](Settings& settings) { settings.bindings = Settings::usual_bindings(); });
    });
    closing_button("closing.done", footer.column(1, 2, 44), "icon-check", kGoButton);
}

void ControlsScreen::draw(const Canvas& canvas, double /*blend*/) {
    draw_sheet(canvas, panel_);
    Rect heading = face_of(panel_).inset(30, 18).cut_top(50);
    engine::draw_fitted(canvas, say("controls.title"), heading.cut_left(kControlWidth), heading_text());
    int column = 0;
    for (const char* const key : {"controls.key", "controls.other-key", "controls.pad"})
        engine::draw_fitted(canvas, say(key), heading.column(column++, 3, 10).cut_bottom(30),
                            small_text(Align::centre));
    for (const Control control : kShown) {
        const Rect first = form().find(id_of(control, 0))->rect;
        engine::draw_fitted(canvas, say("control." + keyword(control)),
                            {first.x - kControlWidth, first.y, kControlWidth - 8, first.h}, body_text());
    }
    draw_form(canvas, form());
}

void ControlsScreen::tick() {
    if (listening_ && --listening_->ticks_left == 0) listening_.reset();
}

/// Esc, a click or the other kind of device calls it off.
bool ControlsScreen::handle(const InputEvent& event) {
    if (!listening_) return Sheet::handle(event);
    const bool is_press = event.kind == InputEvent::Kind::key_down && !event.repeat;
    if (!is_press && event.kind != InputEvent::Kind::pointer_down) return false;
    const Listening wanted = *std::exchange(listening_, std::nullopt);
    if (is_press && event.position != SDL_SCANCODE_ESCAPE && !engine::position_name(event.position).empty() &&
        engine::is_on_pad(event.position) == (wanted.slot == Settings::kPadSlot)) {
        for (const Control other : kShown) {
            if (other != wanted.control && is_press_of(*game().settings, other, event))
                game().toasts.show(say("controls.swapped", {{"key", label_of(game(), event.position)},
                                                            {"control", say("control." + keyword(other))}}));
        }
        game().change_settings(
            [&](Settings& settings) { rebind(settings, wanted.control, wanted.slot, event.position); });
    }
    return true;
}

}  // namespace granary
