#include "game/screens/dialog.hpp"

#include <utility>

namespace granary {

Dialog::Dialog(Game& game, std::string title, std::string text, std::vector<Choice> choices)
    : GameScreen(game), title_(std::move(title)), text_(std::move(text)), choices_(std::move(choices)) {
    form().focus(choices_.front().label);
}

void Dialog::layout(const Canvas& canvas) {
    constexpr double row = 54;
    constexpr double gap = 10;
    const double width = text_.size() > 90 ? 640 : 480;
    const auto lines = static_cast<double>(engine::wrap(canvas, text_, width - 64, body_text(), 10).size());
    const double text_height = text_.empty() ? 0 : (lines * engine::line_height(body_text())) + 18;
    panel_ = canvas.bounds().centred(width, 104 + text_height + (static_cast<double>(choices_.size()) * (row + gap)));
    Rect inside = panel_.inset(32, 0);
    inside.cut_top(80);
    text_rect_ = inside.cut_top(text_height);
    for (const Choice& choice : choices_) {
        const Rect rect = inside.cut_top(row, gap).centred(390, row);
        Widget& added = button(choice.label, rect, choice.icon, [this, &choice] { choose(choice); }, kMenuButton);
        if (!choice.text.empty()) added.text = choice.text;
        if (choice.key != SDLK_UNKNOWN)
            added.note = choice.key == SDLK_ESCAPE ? say("key.esc") : SDL_GetKeyName(choice.key);
    }
}

void Dialog::draw(const Canvas& canvas, double /*blend*/) {
    draw_sheet(canvas, panel_);
    engine::draw_fitted(canvas, title_, Rect(panel_).cut_top(88).inset(24, 0), heading_text(Align::centre));
    engine::draw_wrapped(canvas, text_, text_rect_, body_text(Align::centre));
    draw_form(canvas, form());
}

bool Dialog::handle(const InputEvent& event) {
    for (const Choice& choice : choices_) {
        if (choice.key != SDLK_UNKNOWN && event.is_press(choice.key)) {
            choose(choice);
            return true;
        }
    }
    if (!event.is_press(SDLK_ESCAPE)) return false;
    close();
    return true;
}

void Dialog::choose(const Choice& choice) {
    if (choice.closes) close();
    if (choice.action) choice.action();
}

void ask(Game& game, const std::string& title, const std::string& text, std::vector<Choice> choices) {
    game.screens.push<Dialog>(game, game.strings(title), printable(text), std::move(choices));
}

void tell(Game& game, const std::string& title, const std::string& text) {
    ask(game, title, text, {{"dialog.ok", "icon-check"}});
}

}  // namespace granary
