#include "game/screens/dialog.hpp"

#include <utility>

#include "game/screens/controls.hpp"

namespace granary {

ChoiceScreen::ChoiceScreen(Game& game, std::vector<Choice> choices) : Sheet(game), choices_(std::move(choices)) {
    form().focus(choices_.front().label);
}

std::string ChoiceScreen::key_of(const Choice& choice) const {
    if (choice.control) return label_of(game(), *choice.control);
    if (choice.key == SDLK_ESCAPE) return prompt("key.esc");
    return choice.key == SDLK_UNKNOWN || game().uses_pad ? "" : SDL_GetKeyName(choice.key);
}

Widget& ChoiceScreen::add_button(const Choice& choice, const Rect& rect, Look look) {
    Widget& added = button(choice.label, rect, choice.icon, [this, &choice] { choose(choice); }, look);
    if (!choice.text.empty()) added.text = choice.text;
    added.note = key_of(choice);
    return added;
}

bool ChoiceScreen::handle(const InputEvent& event) {
    for (const Choice& choice : choices_) {
        if (choice.control ? is_press_of(*game().settings, *choice.control, event)
                           : choice.key != SDLK_UNKNOWN && event.is_press(choice.key)) {
            choose(choice);
            return true;
        }
    }
    return Sheet::handle(event);
}

void ChoiceScreen::choose(const Choice& choice) {
    if (choice.closes) close();
    if (choice.action) choice.action();
}

Dialog::Dialog(Game& game, std::string title, std::string text, std::vector<Choice> choices)
    : ChoiceScreen(game, std::move(choices)), title_(std::move(title)), text_(std::move(text)) {}

void Dialog::layout(const Canvas& canvas) {
    const double row = choices_.size() > 6 ? 50 : 54;
    constexpr double gap = 9;
    const double width = text_.size() > 90 ? 640 : 480;
    const auto lines =
        static_cast<double>(engine::wrap(canvas, text_, width - 64, body_text(), choices_.size() > 4 ? 4 : 10).size());
    const double text_height = text_.empty() ? 0 : (lines * engine::line_height(body_text())) + 18;
    panel_ = canvas.bounds().centred(width, 104 + text_height + (static_cast<double>(choices_.size()) * (row + gap)));
    Rect inside = panel_.inset(32, 0);
    inside.cut_top(80);
    text_rect_ = inside.cut_top(text_height);
    for (const Choice& choice : choices_) add_button(choice, inside.cut_top(row, gap).centred(390, row), kMenuButton);
}

void Dialog::draw(const Canvas& canvas, double /*blend*/) {
    draw_sheet(canvas, panel_);
    engine::draw_fitted(canvas, title_, Rect(panel_).cut_top(88).inset(24, 0), heading_text(Align::centre));
    engine::draw_wrapped(canvas, text_, text_rect_, body_text(Align::centre));
    draw_form(canvas, form());
}

void ask(Game& game, const std::string& title, const std::string& text, std::vector<Choice> choices) {
    game.screens.push<Dialog>(game, game.strings(title), printable(text), std::move(choices));
}

void tell(Game& game, const std::string& title, const std::string& text) {
    ask(game, title, text, {{"dialog.ok", "icon-check"}});
}

}  // namespace granary
