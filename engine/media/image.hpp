#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include "engine/media/shapes.hpp"
#include "engine/platform/sdl.hpp"

namespace engine {

/// Pixels in memory, as ARGB. An opaque image is several times cheaper to draw without a GPU.
class Image {
public:
    enum class Alpha : bool { opaque, blended };

    Image(int width, int height, Alpha alpha);
    /// Opaque unless the surface has alpha.
    explicit Image(Owned<SDL_Surface> surface);

    /// The drawing at the largest size that fits, in its own proportions.
    static Image from_svg(const std::filesystem::path& file, int width, int height);
    /// At the size that the text gives.
    static Image from_svg_text(std::string_view text);

    /// Of a PNG, a JPEG or a BMP. Nothing if the bytes can't be read as a picture.
    static std::optional<Image> from_file_bytes(std::string_view bytes);

    int width() const { return surface_->w; }
    int height() const { return surface_->h; }
    SDL_Rect extent() const { return {0, 0, width(), height()}; }
    bool is_opaque() const { return surface_->format->Amask == 0; }
    SDL_Surface* surface() const { return surface_.get(); }
    std::span<std::uint32_t> row(int y) const { return pixel_row(*surface_, y); }

    void draw(const Image& other, int x, int y, Colour tint = {});
    /// A blended image on this opaque one, several times quicker than `draw`. `to` is where `part` begins.
    void lay(const Image& other, const SDL_Rect& part, SDL_Point to, Colour tint = {});
    void lay(const Image& other, SDL_Point to, Colour tint = {}) { lay(other, other.extent(), to, tint); }
    /// Only on an opaque image. White changes nothing.
    void multiply(Colour colour);
    void fill(const SDL_Rect& rect, Colour colour);
    void mirror();

    /// Smoothly, to any proportions.
    Image stretched(int width, int height) const;
    std::string to_png() const;

private:
    Owned<SDL_Surface> surface_;
};

}  // namespace engine
