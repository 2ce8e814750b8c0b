#pragma once

#include <optional>

#include "engine/ui/form.hpp"
#include "game/view/palette.hpp"

// How panels and widgets look.
namespace granary {

/// For `Widget::look`.
enum Look : std::uint8_t {
    kMenuButton,  ///< large, with its icon and label at the left
    kButton,      ///< small, with its label centred
    kGoButton,
    kToolButton,  ///< an icon above a small label
    kSwatch,      ///< a tile of the palette
    kRow,         ///< a line of a list
    kOwnDrawing,  ///< the screen draws it
};

/// Layout is in units that keep the window at least 1000 x 720 of them.
double layout_scale(const Rect& pixels);

constexpr TextStyle small_text(Align align = Align::left) { return {17, palette::kBark, align}; }
constexpr TextStyle body_text(Align align = Align::left) { return {20, palette::kInk, align}; }
constexpr TextStyle heading_text(Align align = Align::left) { return {30, palette::kInk, align}; }

/// A card with an ink outline and a lip along the bottom.
void draw_panel(const Canvas& canvas, const Rect& rect, Colour face = palette::kCream, Colour lip = palette::kSand);

/// The part of a panel that is neither outline nor lip.
Rect face_of(const Rect& panel);

/// A panel that is lit while it has the focus.
void draw_card(const Canvas& canvas, const Rect& rect, bool focused);

/// The sunken ground of a list, with its scroll bar's thumb.
void draw_well(const Canvas& canvas, const Rect& rect, const std::optional<Rect>& thumb);
void draw_badge(const Canvas& canvas, const Rect& rect, std::string_view text);
void draw_logo_text(const Canvas& canvas, std::string_view text, Point centre, double size);
void fill_around(const Canvas& canvas, const Rect& outer, const Rect& hole, Colour colour);
void draw_form(const Canvas& canvas, const engine::Form& form);

}  // namespace granary
