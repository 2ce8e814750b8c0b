#include "game/screens/editor/keys_dialog.hpp"

#include "engine/media/text_layout.hpp"

namespace granary {

KeysDialog::KeysDialog(EditorScreen& editor)
    : Sheet(editor.game()),
      keys_(translated({{"key.arrows", "editor.move-cursor"},
                        {"key.space", "editor.toggle-wall"},
                        {"key.enter", "editor.use-tool"},
                        {"key.shift-arrows", "editor.select"},
                        {"key.ctrl-arrows", "editor.pan"},
                        {"key.shift", "editor.hollow"},
                        {"key.digits", "editor.choose-tile"},
                        {"key.tab", "editor.to-panels"}})) {
    for (const EditorCommand& command : editor.commands())
        keys_.push_back({command.shortcut_text(), say(command.label)});
    form().focus("dialog.back");
}

void KeysDialog::layout(const Canvas& canvas) {
    panel_ = canvas.bounds().centred(970, 660);
    closing_button("dialog.back", face_of(panel_).inset(24, 16).cut_top(42).cut_right(160));
}

void KeysDialog::draw(const Canvas& canvas, double /*blend*/) {
    draw_sheet(canvas, panel_);
    Rect inside = face_of(panel_).inset(24, 16);
    engine::draw_fitted(canvas, say("editor.keys"), inside.cut_top(42, 12), heading_text());
    const int rows = engine::ceil_div(static_cast<int>(keys_.size()), 3);
    std::vector<engine::Label> actions;
    int place = 0;
    for (const KeyHint& hint : keys_) {
        Rect row =
            inside.column(place / rows, 3, 8).cut_top(inside.h / rows).moved({0, (place % rows) * inside.h / rows});
        const Rect key = row.cut_left(122, 10);
        draw_keycap(canvas, hint.key, {key.right(), key.centre().y}, Align::right);
        actions.push_back({hint.action, row});
        ++place;
    }
    engine::draw_fitted_alike(canvas, actions, {17, palette::kInk});
    draw_form(canvas, form());
}

bool KeysDialog::handle(const InputEvent& event) {
    if (!event.is_press(SDLK_F1)) return Sheet::handle(event);
    close();
    return true;
}

}  // namespace granary
