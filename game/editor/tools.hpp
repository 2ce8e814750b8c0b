#pragma once

#include <utility>

#include "game/editor/brushes.hpp"

namespace granary {

enum class Tool : std::uint8_t { select, pencil, line, box, fill, eraser, picker };

/// Turns presses and moves of a cursor into edits. The pointer and the keyboard share it.
class Tools {
public:
    struct Manner {
        bool erases = false;
        bool hollow = false;
    };

    explicit Tools(Document& document);

    Tool tool() const { return tool_; }
    ObjectKind brush() const { return brush_; }
    Cell cursor() const { return cursor_; }
    const std::optional<Area>& selection() const { return selection_; }
    /// A pasted piece that follows the cursor until it is put down.
    const Piece* carried() const { return carried_ ? &*carried_ : nullptr; }
    /// The box being dragged out, the selection, or where a carried piece would land.
    std::optional<Area> outline() const;
    bool is_stroking() const { return stroke_.has_value(); }

    /// Whether a press has put a fixture at the cursor, or found one there, since this was last asked.
    bool take_placed() { return std::exchange(has_placed_, false); }

    void choose(Tool tool);
    /// Also leaves a tool that doesn't paint for the pencil.
    void choose(ObjectKind brush);

    void move_to(Cell cell);
    void press(Manner manner);
    void release();
    /// The keyboard's press: it places the tile, or sets one end of a line, a box or a selection.
    void enter(Manner manner);
    /// Wall becomes road, and road wall.
    void toggle_wall();
    /// Drops a stroke, a carried piece or the selection. False if there was none.
    bool cancel();

    void select(const Area& area);
    void extend_selection_to(Cell cell);
    /// Each works on the selection, else on the tile under the cursor.
    Piece copy() const;
    void erase();
    /// The carried piece, else the selection, else the whole map.
    void flip(Flip flip);
    /// The same, by a quarter turn.
    void rotate();
    /// It replaces the selection if there is one, and else follows the cursor.
    void paste(Piece piece);
    void carry(Piece piece);

    /// A piece on its way into the map.
    struct Landing {
        Cell corner;
        Piece piece;
        std::optional<Area> replaced{};
    };
    /// One that was held back since this was last asked, because it reaches past the map.
    std::optional<Landing> take_overhanging() { return std::exchange(overhanging_, std::nullopt); }
    /// Cut off at the map's edge, unless the map is to grow first.
    void land(const Landing& landing, bool grows_map);

    /// After another level has come into view: puts the cursor on its mouse.
    void start_level();
    /// After the map has changed size or view under the tools.
    void keep_on_map();

private:
    struct Stroke {
        Tool tool;
        Cell start;
        Tile tile;
        bool hollow;
        std::optional<Area> lifted{};  // where the selection being moved came from
        std::optional<Object> lift{};  // whose far end is being dragged
    };

    void place_fixture();
    std::optional<Object> lift_ending_at(Cell cell) const;
    bool stand_on_plate();
    void offer(Landing landing);
    Piece piece_in(const Area& area) const { return piece_of(document_.map(), document_.level().objects, area); }
    void draw_stroke(bool is_final);
    Area target() const { return selection_.value_or(Area{cursor_, cursor_}); }

    Document& document_;
    Tool tool_ = Tool::pencil;
    ObjectKind brush_ = Tile::wall;
    Cell cursor_;
    std::optional<Stroke> stroke_;
    std::optional<Area> selection_;
    std::optional<Piece> carried_;
    std::optional<Landing> overhanging_;
    bool has_placed_ = false;
};

}  // namespace granary
