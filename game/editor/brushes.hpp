// Shapes of paint. Each adds to the document's open step.
#pragma once

#include "game/editor/document.hpp"
#include "game/editor/piece.hpp"

namespace granary {

/// Without diagonal steps, so that a road drawn this way can be walked.
void paint_line(Document& document, Cell from, Cell to, Tile tile);
void paint_box(Document& document, const Area& box, Tile tile, bool hollow = false);
/// Every tile like the one at `start` that is joined to it.
void paint_fill(Document& document, Cell start, Tile tile);
/// Tiles that the level's view doesn't have become road.
void paint_piece(Document& document, Cell corner, const Piece& piece);

}  // namespace granary
