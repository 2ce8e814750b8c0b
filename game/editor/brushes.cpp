#include "game/editor/brushes.hpp"

#include <cstdlib>

namespace granary {

void paint_line(Document& document, Cell from, Cell to, Tile tile) {
    const std::int64_t across = std::abs(to.x - from.x);
    const std::int64_t down = std::abs(to.y - from.y);
    for (Cell cell = from; tile != Tile::mouse && cell != to;) {
        document.paint(cell, tile);
        if (((2 * std::abs(cell.x - from.x)) + 1) * down < ((2 * std::abs(cell.y - from.y)) + 1) * across) {
            cell.x += to.x > from.x ? 1 : -1;
        } else {
            cell.y += to.y > from.y ? 1 : -1;
        }
    }
    document.paint(to, tile);
}

void paint_box(Document& document, const Area& box, Tile tile, bool hollow) {
    const Area inside{box.first + Cell{1, 1}, box.last - Cell{1, 1}};
    box.within(document.map().area()).each([&](Cell cell) {
        if (!hollow || !inside.contains(cell)) document.paint(cell, tile);
    });
}

void paint_fill(Document& document, Cell start, Tile tile) {
    const Tile old = document.map().at_or(start, tile);
    if (old == tile) return;
    document.paint(start, tile);
    for (std::vector<Cell> edge{start}; !edge.empty();) {
        const Cell cell = edge.back();
        edge.pop_back();
        for (const Direction direction : kDirections) {
            if (document.map().at_or(cell + direction, tile) != old) continue;
            document.paint(cell + direction, tile);
            edge.push_back(cell + direction);
        }
    }
}

void paint_piece(Document& document, Cell corner, const Piece& piece) {
    const View view = document.level().view;
    piece.map.area().each([&](Cell cell) {
        document.paint(corner + cell, info(piece.map[cell]).in_view(view) ? piece.map[cell] : Tile::road);
    });
    for (const Object& object : in_view(piece.objects, view)) document.place(moved(object, corner));
}

}  // namespace granary
