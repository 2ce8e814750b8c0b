#include "game/screens/dialog.hpp"

#include <utility>

#include "game/screens/controls.hpp"

namespace granary {

ChoiceScreen::ChoiceScreen(Game& game, Choices choices) : Sheet(game), choices_(std::move(choices)) {
    form().focus(choices_.front().id);
}

std::string ChoiceScreen::key_of(const Choice& choice) const {
    if (!shows_keys()) return "";
    if (choice.control) return label_of(game(), *choice.control);
    if (choice.key == SDLK_ESCAPE) return prompt("key.esc");
    return choice.key == SDLK_UNKNOWN || game().uses_pad ? "" : SDL_GetKeyName(choice.key);
}

Widget& ChoiceScreen::add_button(const Choice& choice, const Rect& rect, Look look) {
    Widget& added = button(choice.id, rect, {printable(game().strings.say(choice.label)), choice.icon, look},
                           [this, &choice] { choose(choice); });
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

Dialog::Dialog(Game& game, std::string title, std::string text, Choices choices)
    : ChoiceScreen(game, std::move(choices)), title_(std::move(title)), text_(std::move(text)) {}

void Dialog::layout(const Canvas& canvas) {
    struct Shape {
        std::size_t most_choices;
        double button_height;
        std::size_t most_lines;
    };
    constexpr std::array shapes{Shape{4, 54, 10}, Shape{6, 54, 4}, Shape{SIZE_MAX, 50, 4}};
    constexpr std::size_t short_text_bytes = 90;
    constexpr double narrow = 480;
    constexpr double wide = 640;
    constexpr double button_width = 390;
    constexpr double margin = 32;
    constexpr double title_height = 80;
    const Shape shape = *std::find_if(shapes.begin(), shapes.end(),
                                      [this](const Shape& each) { return choices_.size() <= each.most_choices; });
    constexpr double two_columns = 860;
    constexpr std::size_t most_lines_on_a_phone = 14;
    const int columns = is_sideways() && choices_.size() > 2 ? 2 : 1;
    const double usual_width = text_.size() > short_text_bytes ? wide : narrow;
    const double width = std::min(columns > 1 ? two_columns : usual_width, canvas.bounds().w - kGapSmall);
    const double button_height = target(shape.button_height);
    const double buttons_height =
        engine::ceil_div(static_cast<int>(choices_.size()), columns) * (button_height + kGapSmall);
    const double bare_height = title_height + buttons_height + kGapLarge;
    const auto lines = static_cast<double>(engine::wrap(canvas, text_, width - (2 * margin), body_text(),
                                                        is_phone() ? most_lines_on_a_phone : shape.most_lines)
                                               .size());
    const double text_height = text_.empty() ? 0
                                             : std::min((lines * engine::line_height(body_text())) + kGapWide,
                                                        canvas.bounds().h - bare_height);
    panel_ = canvas.bounds().centred(width, bare_height + text_height);

    Rect inside = panel_.inset(margin, 0);
    caption(title_, inside.cut_top(title_height).moved({0, kGapTight}).inset(-kGapSmall, 0),
            heading_text(Align::centre));
    paragraph(text_, inside.cut_top(text_height), body_text(Align::centre));
    Grid places({inside.centred(columns > 1 ? inside.w : button_width, inside.h), button_height, kGapSmall}, columns,
                kGapWide);
    for (const Choice& choice : choices_) add_button(choice, places.next(), kMenuButton);
}

void ask(Game& game, const Message& title, const std::string& text, Choices choices) {
    game.screens.push<Dialog>(game, game.strings.say(title), printable(text), std::move(choices));
}

void tell(Game& game, const Message& title, const std::string& text) { ask(game, title, text, {ok_choice()}); }

}  // namespace granary
