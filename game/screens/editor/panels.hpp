// The editor's bars and side panels. Each is laid out anew for every event and frame.
#pragma once

#include "game/screens/editor/editor_screen.hpp"

namespace granary {

Widget& command_button(EditorScreen& editor, const std::string& command, const Rect& rect, Look look);
void lay_out_toolbar(EditorScreen& editor, Rect bar);
void lay_out_selection_bar(EditorScreen& editor, const Rect& bar);

/// The view's tiles, in the palette's order.
std::vector<Tile> palette_tiles(View view);
void lay_out_palette(EditorScreen& editor, const Rect& panel);
void draw_palette(const Canvas& canvas, EditorScreen& editor, const Rect& panel);

void draw_palette_tiles(const Canvas& canvas, EditorScreen& editor);

void lay_out_level_panel(EditorScreen& editor, const Rect& panel);
void draw_level_panel(const Canvas& canvas, EditorScreen& editor, const Rect& panel);
/// To the next or the previous level, going round at the ends.
void turn_level(Document& document, int step);

}  // namespace granary
