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
    constexpr double phone_test_width = 120;
    constexpr int upright_columns = 8;
    const double gap = editor.is_phone() ? kGapTight : kGap;
    Grid two_rows({bar.inset(2, kGapTight), kTouchTarget, kGapTight}, upright_columns, kGapTight);
    bar = bar.centred(bar.w - (2 * gap), editor.target(kToolHeight - 2)).moved({0, -1});
    const double test_width = editor.is_phone() ? phone_test_width : kButtonWidth;
    const Rect test = bar.cut_right(test_width, gap).centred(test_width, editor.target(kButtonHeight));
    const double width = std::min(widest, ((bar.w - (2 * gap)) / buttons) - kGapTight);
    const auto add = [&](const char* command) -> Widget& {
        return command_button(editor, command, editor.is_upright() ? two_rows.next() : bar.cut_left(width, kGapTight),
                              kToolButton);
    };

    for (const char* const command : files) add(command);
    bar.cut_left(gap);
    add("undo").enabled = editor.document().can_undo();
    add("redo").enabled = editor.document().can_redo();
    if (editor.is_upright()) add("test");
    bar.cut_left(gap);
    int tool = 0;
    for (const char* const command : tools) add(command).selected = editor.tools().tool() == static_cast<Tool>(tool++);
    if (!editor.is_upright()) command_button(editor, "test", test, kGoButton).note = editor.prompt("F5");
}

void lay_out_selection_bar(EditorScreen& editor, const Rect& bar) {
    constexpr std::array commands{"copy", "paste", "flip-across", "flip-down", "rotate", "clear"};
    constexpr double widest = 700;
    Columns places(bar.centred(std::min(bar.w - kGapSmall, widest), editor.target(kCompactHeight)), commands.size(),
                   kGapTight);
    const Look look = editor.is_upright() ? kToolButton : bar.w < widest ? kIconButton : kButton;
    for (const char* const command : commands) command_button(editor, command, places.next(), look);
}

}  // namespace granary
