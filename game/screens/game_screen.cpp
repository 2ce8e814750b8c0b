#include "game/screens/game_screen.hpp"

#include <utility>

#include "engine/media/text_layout.hpp"

namespace granary {

Widget& GameScreen::button(const std::string& key, const Rect& rect, const std::string& icon, Action action,
                           Look look) {
    const auto press = [&audio = game_.audio, action = std::move(action)] {
        audio.play("menu-press");
        action();
    };
    return form().add({.id = key, .rect = rect, .text = say(key), .icon = icon, .look = look, .on_press = press});
}

Widget& GameScreen::closing_button(const std::string& key, const Rect& rect, const std::string& icon, Look look) {
    Widget& added = button(key, rect, icon, [this] { close(); }, look);
    added.note = prompt("key.esc");
    return added;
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
    const std::string on_pad = "pad-" + key;
    return say(game_.uses_pad && game_.strings.has(on_pad) ? on_pad : key);
}

bool GameScreen::handle(const InputEvent& event) {
    if (event.is_press(SDLK_ESCAPE)) close();
    return event.is_press(SDLK_ESCAPE);
}

void GameScreen::draw_labels(const Canvas& canvas, double width) const {
    std::vector<engine::Label> labels;
    for (const Widget& widget : form().widgets()) {
        if (widget.kind != Widget::Kind::button)
            labels.push_back({say(widget.id), {widget.rect.x - width, widget.rect.y, width - 8, widget.rect.h}});
    }
    engine::draw_fitted_alike(canvas, labels, body_text());
}

void GameScreen::draw_sheet(const Canvas& canvas, const Rect& panel) {
    fill_around(canvas, canvas.bounds(), panel.inset(20), palette::kNight.faded(0.55));
    draw_panel(canvas, panel);
}

std::vector<KeyHint> GameScreen::translated(const std::vector<KeyHint>& keys) const {
    std::vector<KeyHint> hints;
    hints.reserve(keys.size());
    for (const KeyHint& hint : keys) hints.push_back({prompt(hint.key), say(hint.action)});
    return hints;
}

void GameScreen::draw_hints(const Canvas& canvas, const std::vector<KeyHint>& keys) const {
    draw_key_hints(canvas, translated(keys), {canvas.bounds().centre().x, canvas.bounds().h - 28});
}

}  // namespace granary
