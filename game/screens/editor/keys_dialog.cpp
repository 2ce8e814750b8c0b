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
        keys_.push_back({command.shortcut_text(), game().strings.say(command.label)});
    form().focus("back");
}

void KeysDialog::layout(const Canvas& canvas) {
    constexpr Point size{970, 660};
    constexpr std::size_t column_count = 3;
    constexpr double cap_width = 122;
    auto [heading, body, buttons] = lay_out_frame(canvas, size, say("editor.keys"));
    back_button(heading.cut_right(kButtonWidth));
    const std::size_t in_a_column = (keys_.size() + column_count - 1) / column_count;
    Columns columns(body, column_count, kGapSmall);
    cap_ends_.clear();
    while (cap_ends_.size() < keys_.size()) {
        Rows rows = Rows::filling(columns.next(), in_a_column, 0);
        for (std::size_t i = 0; i < in_a_column && cap_ends_.size() < keys_.size(); ++i) {
            Rect row = rows.next();
            const Rect cap = row.cut_left(cap_width, kGapSmall);
            form().add_caption(
                {keys_[cap_ends_.size()].action, row, {kTextSmall, palette::kInk}, engine::Caption::Fit::alike});
            cap_ends_.push_back({cap.right(), cap.centre().y});
        }
    }
}

void KeysDialog::draw_pictures(const Canvas& canvas) {
    for (std::size_t i = 0; i < keys_.size(); ++i) draw_keycap(canvas, keys_[i].key, cap_ends_[i], Align::right);
}

bool KeysDialog::handle(const InputEvent& event) {
    if (!event.is_press(SDLK_F1)) return Sheet::handle(event);
    close();
    return true;
}

}  // namespace granary
