#pragma once

#include "game/screens/editor/editor_screen.hpp"

// The editor's bars and side panels. Each is laid out anew for every event and frame.
namespace granary {

Widget& command_button(EditorScreen& editor, const std::string& command, const Rect& rect, Look look = kButton);
void lay_out_toolbar(EditorScreen& editor, Rect bar);
void lay_out_selection_bar(EditorScreen& editor, const Rect& bar);

/// The key in data/lang of a tile's or a fixture's name.
std::string name_key_of(ObjectKind kind);
/// Returns the place of the box that explains a tile.
Rect lay_out_palette(EditorScreen& editor, const Rect& panel);
/// Over the form, since they lie on its buttons.
void draw_palette_tiles(const Canvas& canvas, EditorScreen& editor);

/// Returns the place of the line between the settings and the buttons.
Rect lay_out_level_panel(EditorScreen& editor, const Rect& panel);
/// To the next or the previous level, going round at the ends.
void turn_level(Document& document, int step);

/// The choice `steps` on from `now`, going round at the ends.
template <class T>
T cycled_among(const std::vector<T>& choices, const T& now, int steps) {
    const auto at = std::find(choices.begin(), choices.end(), now) - choices.begin();
    return choices[static_cast<std::size_t>(at + steps + std::ssize(choices)) % choices.size()];
}

}  // namespace granary
