#include "game/screens/settings/controls_screen.hpp"

#include <span>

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
    constexpr Point size{930, 680};
    constexpr std::array column_names{"controls.key", "controls.other-key", "controls.pad"};
    constexpr double upright_label_width = 110;
    const std::size_t pages = is_sideways() ? 2 : 1;
    auto [heading, body, footer] = lay_out_frame(canvas, size, say("controls.title"), pages + 1);
    const double label_width = is_upright() ? upright_label_width : kControlWidth;
    const double gap = is_phone() ? kGapTight : kGap;
    Rect names_row = is_phone() ? body.cut_top(kLineHeight) : heading.cut_bottom(kLeadHeight).moved({0, kGapSmall});
    names_row.cut_left(label_width);
    Columns names(names_row, column_names.size(), gap);
    for (const char* const name : column_names) caption(say(name), names.next(), small_text(Align::centre));
    form().set_inert(listening_.has_value());
    const auto shown = std::span(kShown).subspan(page_ % pages * kShown.size() / pages, kShown.size() / pages);
    LabelledRows rows(*this, Rows::filling(body, shown.size(), is_phone() ? kGapTight : kWellPadding), label_width,
                      is_upright() ? note_text() : body_text());
    for (const Control control : shown) {
        Columns slots(rows.next(say("control." + keyword(control))), column_names.size(), gap);
        for (std::size_t slot = 0; slot <= Settings::kPadSlot; ++slot) {
            const bool is_listening = listening_ && listening_->control == control && listening_->slot == slot;
            const std::string text =
                is_listening ? say(slot == Settings::kPadSlot ? "controls.press-button" : "controls.press-key",
                                   {{"seconds", engine::ceil_div(listening_->ticks_left, rules::kTicksPerSecond)}})
                             : label_of(game(), bound_position(*game().settings, control, slot));
            button(id_of(control, slot), slots.next(), {text},
                   [this, control, slot] { listening_ = Listening{control, slot}; });
        }
    }
    if (pages > 1)
        stepper("page", footer.next(), say("levels.page", {{"number", (page_ % pages) + 1}, {"all", pages}}),
                [this](int /*step*/) { ++page_; });
    button("reset", footer.next(), {say(is_phone() ? "controls.reset-short" : "controls.reset"), "icon-retry"}, [this] {
        game().change_settings([](Settings& settings) { settings.bindings = Settings::usual_bindings(); });
    });
    done_button(footer.next());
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
