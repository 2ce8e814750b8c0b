#include "game/screens/editor/panels.hpp"

namespace granary {

Widget& command_button(EditorScreen& editor, const std::string& command, const Rect& rect, Look look) {
    const EditorCommand& found = editor.command(command);
    return editor.button(command, rect, {editor.game().strings.say(found.label), found.icon, look},
                         [&editor, command] { editor.run(command); });
}

void lay_out_toolbar(EditorScreen& editor, Rect bar) {
    constexpr std::array files{"leave", "open", "save", "share", "pack"};
    constexpr std::array tools{"select", "pencil", "line", "box", "fill", "eraser", "picker"};  // in the order of Tool
    constexpr double buttons = files.size() + tools.size() + 2;
    constexpr double widest = 60;
    bar = bar.centred(bar.w - (2 * kGap), kToolHeight - 2).moved({0, -1});
    const Rect test = bar.cut_right(kButtonWidth, kGap).centred(kButtonWidth, kButtonHeight);
    const double width = std::min(widest, ((bar.w - (2 * kGap)) / buttons) - kGapTight);
    const auto add = [&](const char* command) -> Widget& {
        return command_button(editor, command, bar.cut_left(width, kGapTight), kToolButton);
    };

    for (const char* const command : files) add(command);
    bar.cut_left(kGap);
    add("undo").enabled = editor.document().can_undo();
    add("redo").enabled = editor.document().can_redo();
    bar.cut_left(kGap);
    int tool = 0;
    for (const char* const command : tools) add(command).selected = editor.tools().tool() == static_cast<Tool>(tool++);
    command_button(editor, "test", test, kGoButton).note = "F5";
}

void lay_out_selection_bar(EditorScreen& editor, const Rect& bar) {
    constexpr std::array commands{"copy", "paste", "flip-across", "flip-down", "clear"};
    constexpr double widest = 700;
    Columns places(bar.centred(std::min(bar.w - kGapSmall, widest), kCompactHeight), commands.size(), kGapTight);
    for (const char* const command : commands) command_button(editor, command, places.next());
}

}  // namespace granary
