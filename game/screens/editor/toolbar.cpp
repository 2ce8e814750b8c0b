#include "game/screens/editor/panels.hpp"

namespace granary {

Widget& command_button(EditorScreen& editor, const std::string& command, const Rect& rect, Look look) {
    const auto& commands = editor.commands();
    const auto found = std::find_if(commands.begin(), commands.end(),
                                    [&](const EditorCommand& each) { return each.label == command; });
    return editor.button(command, rect, found->icon, [&editor, command] { editor.run(command); }, look);
}

void lay_out_toolbar(EditorScreen& editor, Rect bar) {
    constexpr double gap = 4;
    constexpr double group_gap = 14;
    bar = bar.inset(12, 6).moved({0, -1});
    const Rect test = bar.cut_right(150, 12).inset(0, 3);
    const double width = std::min(60.0, ((bar.w - (2 * group_gap)) / 14) - gap);
    const auto add = [&](const char* command) -> Widget& {
        return command_button(editor, command, bar.cut_left(width, gap), kToolButton);
    };

    for (const char* const command : {"editor.leave", "editor.open", "editor.save", "packs.share", "editor.pack"})
        add(command);
    bar.cut_left(group_gap);
    add("editor.undo").enabled = editor.document().can_undo();
    add("editor.redo").enabled = editor.document().can_redo();
    bar.cut_left(group_gap);
    int tool = 0;  // in the order of Tool
    for (const char* const command : {"editor.select", "editor.pencil", "editor.line", "editor.box", "editor.fill",
                                      "editor.eraser", "editor.picker"}) {
        add(command).selected = editor.tools().tool() == static_cast<Tool>(tool++);
    }
    command_button(editor, "editor.test", test, kGoButton).note = "F5";
}

void lay_out_selection_bar(EditorScreen& editor, const Rect& bar) {
    constexpr std::array commands{"editor.copy", "editor.paste", "editor.flip-across", "editor.flip-down",
                                  "editor.clear"};
    const Rect row = bar.centred(std::min(bar.w - 8, 700.0), 36);
    int column = 0;
    for (const char* const command : commands)
        command_button(editor, command, row.column(column++, std::ssize(commands), 6), kButton);
}

}  // namespace granary
