#include "game/screens/game_screen.hpp"

#include <utility>

namespace granary {

Widget& GameScreen::button(const std::string& id, const Rect& rect, Face face, Action action) {
    const auto press = [&audio = game_.audio, action = std::move(action)] {
        audio.play("menu-press");
        action();
    };
    return form().add({.id = id,
                       .rect = rect,
                       .text = std::move(face.text),
                       .icon = std::move(face.icon),
                       .look = face.look,
                       .on_press = press});
}

void GameScreen::closing_button(const std::string& id, const Rect& rect, Face face) {
    button(id, rect, std::move(face), [this] { close(); }).note = prompt("key.esc");
}

Widget& GameScreen::field(const std::string& id, const Rect& rect, std::string text,
                          std::function<void(const std::string&)> on_edit) {
    return form().add(
        {.id = id, .rect = rect, .text = std::move(text), .kind = Widget::Kind::field, .on_edit = std::move(on_edit)});
}

Widget& GameScreen::stepper(const std::string& id, const Rect& rect, std::string text,
                            std::function<void(int)> on_step) {
    return form().add({.id = id,
                       .rect = rect,
                       .text = std::move(text),
                       .kind = Widget::Kind::stepper,
                       .on_step = std::move(on_step)});
}

std::string GameScreen::prompt(const std::string& key) const {
    if (!shows_keys()) return "";
    const std::string on_pad = "pad-" + key;
    return say(game_.uses_pad && game_.strings.has(on_pad) ? on_pad : key);
}

bool GameScreen::handle(const InputEvent& event) {
    if (event.is_press(SDLK_ESCAPE)) close();
    return event.is_press(SDLK_ESCAPE);
}

std::vector<KeyHint> GameScreen::translated(const std::vector<KeyHint>& keys) const {
    std::vector<KeyHint> hints;
    hints.reserve(keys.size());
    for (const KeyHint& hint : keys) hints.push_back({prompt(hint.key), say(hint.action)});
    return hints;
}

void GameScreen::draw_hints(const Canvas& canvas, const std::vector<KeyHint>& keys) const {
    if (shows_keys()) draw_key_hints(canvas, translated(keys), bottom_hints_anchor(canvas));
}

Rect LabelledRows::labelled(Rect row, std::string label) {
    screen_.form().add_caption(
        {std::move(label), row.cut_left(label_width_ - kGapTight, kGapTight), style_, engine::Caption::Fit::alike});
    return row;
}

Sheet::Frame Sheet::lay_out_frame(const Canvas& canvas, Point size, std::string title, std::size_t buttons) {
    constexpr Point padding{26, 18};
    constexpr double width_in_heading = 210;
    panel_ = is_phone() ? canvas.bounds().inset(kGapTight) : canvas.bounds().centred(size);
    Rect body = face_of(panel_).inset(is_phone() ? Point{kGapWide, kGapSmall} : padding);
    const double gap = is_phone() ? kGapSmall : kGap;
    const double height = target(kButtonHeight);
    Rect heading = body.cut_top(target(kHeadingHeight), gap);

    const int count = static_cast<int>(buttons);
    const int columns = std::max(1, is_upright() ? std::min(count, 2) : count);
    Rect places;
    if (is_sideways()) {
        places = heading.cut_right(count * width_in_heading);
    } else if (count > 0) {
        places = body.cut_bottom((engine::ceil_div(count, columns) * (height + gap)) - gap, gap);
    }
    caption(std::move(title), heading, heading_text());
    return {heading, body, Grid({places, height, gap}, columns, gap)};
}

void Sheet::draw(const Canvas& canvas, double /*blend*/) {
    constexpr Colour dimming = palette::kNight.faded(0.55);
    fill_around(canvas, canvas.bounds(), panel_.inset(kGapLarge), dimming);
    draw_panel(canvas, panel_);
    draw_pictures(canvas);
    draw_form(canvas, form());
}

}  // namespace granary
