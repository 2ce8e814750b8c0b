#pragma once

#include <string_view>
#include <vector>

#include "engine/core/tile_map.hpp"
#include "engine/media/bare_pixels.hpp"
#include "engine/media/graphics.hpp"

namespace engine {

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    double size = 20;
    Colour colour{};
    Align align = Align::left;
    bool display = false;
    double outline = 0;
};

/// Draws in units of `scale` pixels. Everything is rasterised at the size shown and placed on whole pixels.
class Canvas {
public:
    Canvas(Graphics& graphics, double scale) : graphics_(&graphics), scale_(scale) {}

    Graphics& graphics() const { return *graphics_; }
    double scale() const { return scale_; }
    Canvas in_pixels() const { return {*graphics_, 1}; }
    const Comfort& comfort() const { return graphics_->comfort; }
    Rect bounds() const;
    SDL_Rect pixels(const Rect& rect) const;
    /// The nearest length of whole pixels, so that a border is equally thick on every side.
    double snapped(double length) const;

    void fill(const Rect& rect, Colour colour) const;
    void fill_all(std::span<const SDL_Rect> pixel_rects, Colour colour) const;
    void rounded(const Rect& rect, double radius, Colour colour) const;
    void disc(Point centre, double radius, Colour colour) const;
    void frame(const Rect& rect, double thickness, Colour colour) const;

    /// As large as fits in `rect`, at its centre.
    void sprite(std::string_view name, const Rect& rect, Colour tint = {}, bool mirrored = false) const;
    /// Fills `rect`, whatever its own proportions.
    void squashed_sprite(std::string_view name, const Rect& rect, Colour tint, bool mirrored) const;
    /// Turned clockwise about the middle of `rect`, by an angle in radians. What leaves `rect` is cut off.
    void turned_sprite(std::string_view name, const Rect& rect, double angle, Colour tint = {}) const;
    /// An image that is new in every frame, stretched over `rect`.
    void film(const Image& image, const Rect& rect) const;
    /// Blends new pixels over the whole canvas.
    void veil(const RowSource& row_at) const;
    /// Multiplies what is drawn there by colours that run smoothly into one another. The outer ones lie on its edges.
    void light(const Rect& rect, const TileMap<Colour>& colours) const;

    /// Opaque pieces that lie in one row.
    void tile_row(std::span<const Piece> pieces, int side) const;
    /// Rows of them that cover `rect`, and then `light`. Without a GPU that takes one pass for two.
    void lit_tiles(std::span<const std::vector<Piece>> rows, int side, const Rect& rect,
                   const TileMap<Colour>& colours) const;
    void texture(const Texture& texture, Point corner, Colour tint = {}) const;

    /// An image that fills `rect`, made by `make(width, height)` when `key` or its size is new.
    void picture(const std::string& key, const Rect& rect, const std::function<Image(int, int)>& make) const;

    /// One line, centred on the anchor's height.
    void text(std::string_view line, Point anchor, const TextStyle& style) const;
    double text_width(std::string_view line, const TextStyle& style) const;

    /// Runs `draw` with drawing kept inside `rect`.
    void clipped(const Rect& rect, const std::function<void()>& draw) const;

private:
    Font font_of(const TextStyle& style) const;
    void fill_pixels(const SDL_Rect& rect, Colour colour) const;
    void copy(const Texture& texture, const SDL_Rect& from, SDL_Point to, Colour tint) const;

    Graphics* graphics_;
    double scale_;
};

}  // namespace engine
