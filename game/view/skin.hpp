#pragma once

#include <optional>

#include "engine/ui/form.hpp"
#include "game/view/screen_shape.hpp"

// How panels and widgets look.
namespace granary {

/// For `Widget::look`.
enum Look : std::uint8_t {
    kMenuButton,  ///< large, with its icon and label at the left
    kButton,      ///< small, with its label centred
    kGoButton,
    kToolButton,  ///< an icon above a small label
    kIconButton,  ///< its label is only for a screen reader
    kSwatch,      ///< a tile of the palette
    kRow,         ///< a line of a list
    kOwnDrawing,  ///< the screen draws it
};

/// A card with an ink outline and a lip along the bottom.
void draw_panel(const Canvas& canvas, const Rect& rect, Colour face = palette::kCream, Colour lip = palette::kSand);

/// The part of a panel that is neither outline nor lip.
Rect face_of(const Rect& panel);

/// A panel that is lit while it has the focus.
void draw_card(const Canvas& canvas, const Rect& rect, bool focused);

/// The sunken ground of a list, with its scroll bar's thumb.
void draw_well(const Canvas& canvas, const Rect& rect, const std::optional<Rect>& thumb);
struct NoticeLook {
    Colour face;
    Colour lip;
    std::string_view icon{};
};
/// A few lines on a panel that is as large as they need, in the middle of the window's width. Returns its bottom.
double draw_notice(const Canvas& canvas, std::string_view text, double top, const NoticeLook& look);
void draw_badge(const Canvas& canvas, const Rect& rect, std::string_view text);
void draw_logo_text(const Canvas& canvas, std::string_view text, Point centre, double size);
void fill_around(const Canvas& canvas, const Rect& outer, const Rect& hole, Colour colour);
void draw_form(const Canvas& canvas, const engine::Form& form);

}  // namespace granary
