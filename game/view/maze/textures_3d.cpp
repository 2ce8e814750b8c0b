#include "game/view/maze/textures_3d.hpp"

#include <numeric>

#include "game/view/granary_art.hpp"
#include "game/view/maze/ground.hpp"
#include "game/view/opaque_sprite.hpp"
#include "game/view/themes.hpp"

namespace granary {
namespace {

constexpr int kSide = Mipmap::kLargest;  // in pixels

/// Two by two, since a wall here is several times as large as from above.
Image fine_wall(const engine::Graphics& graphics, Theme theme) {
    const Image quarter = wall_texture(graphics, theme, kSide / 2);
    Image wall(kSide, kSide, Image::Alpha::opaque);
    Area{{0, 0}, {1, 1}}.each([&](Cell cell) { wall.draw(quarter, cell.x * kSide / 2, cell.y * kSide / 2); });
    return wall;
}

/// Lit along its top edge and shaded towards the ground, with the ink line of the sprites.
Image shaded_side(const engine::Graphics& graphics, const Image& top, std::string_view decal) {
    constexpr double top_line = 0.02;
    constexpr double bottom_line = 0.975;
    constexpr double line_shade = 0.7;
    constexpr double least_shade = 0.14;
    constexpr double shade_gain = 0.42;
    Image face = top.stretched(kSide, kSide);
    if (!decal.empty()) face.draw(graphics.load_sprite(decal, kSide, kSide), 0, 0);
    for (int y = 0; y < kSide; ++y) {
        const double down = (y + 0.5) / kSide;
        const double shade =
            down < top_line || down > bottom_line ? line_shade : least_shade + (shade_gain * down * down);
        for (std::uint32_t& pixel : face.row(y)) pixel = Colour::hex(pixel).mixed(palette::kNight, shade).argb();
    }
    return face;
}

}  // namespace

Textures3d::Textures3d(engine::Graphics& graphics, Theme theme)
    : graphics_(&graphics), theme_(theme), is_plain_(graphics.comfort.high_contrast) {
    constexpr Colour plain_side = Colour::hex(0x8890A8);
    graphics.forget_textures();  // those of the view from above would double what this one needs
    Image wall = fine_wall(graphics, theme);
    if (is_plain_) wall.fill({0, 0, kSide, kSide}, palette::kPitch);
    wall_top_.emplace(wall);
    if (is_plain_) wall.fill({0, 0, kSide, kSide}, plain_side);
    for (const std::string_view decal :
         {std::string_view(), look_of(theme).wall_decals[0], look_of(theme).wall_decals[1]}) {
        wall_sides_.emplace_back(shaded_side(graphics, wall, is_plain_ ? "" : decal));
    }
    wall_sides_.emplace_back(shaded_side(graphics, wall, "false-wall"));
    floor_ = &floor_with("");
    country_.emplace(opaque_sprite(graphics, "country-" + keyword(theme), kSide));
}

const Mipmap& Textures3d::granary(const MapArt& art, Cell cell) {
    std::vector<std::string> overlays;
    if (look_of(theme_).is_snowy) overlays.emplace_back("granary-snow");
    if (art.lamplight() > 0) overlays.emplace_back("granary-windows");
    return sprite(granary_sprite(art, cell), overlays);
}

const Mipmap& Textures3d::sprite(const std::string& name, const std::vector<std::string>& overlays) {
    const std::string key = std::accumulate(overlays.begin(), overlays.end(), name);
    if (const auto found = pictures_.find(key); found != pictures_.end()) return found->second;
    Image drawing = graphics_->load_sprite(name, kSide, kSide);
    for (const std::string& overlay : overlays) drawing.draw(graphics_->load_sprite(overlay, kSide, kSide), 0, 0);
    Image square(kSide, kSide, Image::Alpha::blended);
    square.fill({0, 0, kSide, kSide}, palette::kInk.faded(0));
    square.draw(drawing, (kSide - drawing.width()) / 2, kSide - drawing.height());
    return pictures_.emplace(key, square).first->second;
}

const Mipmap& Textures3d::floor_with(const std::string& name, char digit) {
    const std::string key = "floor " + name + digit;
    if (const auto found = pictures_.find(key); found != pictures_.end()) return found->second;
    Image floor(kSide, kSide, Image::Alpha::opaque);
    floor.draw(graphics_->load_sprite("floor-" + keyword(theme_), kSide, kSide), 0, 0);
    if (is_plain_) floor.fill({0, 0, kSide, kSide}, Colour{});
    if (!name.empty()) floor.draw(graphics_->load_sprite(name, kSide, kSide), 0, 0);
    if (digit != ' ') {
        const Image label = graphics_->fonts().render(std::string(1, digit), {kSide / 2});
        floor.draw(label, (kSide - label.width()) / 2, (kSide - label.height()) / 2);
    }
    return pictures_.emplace(key, floor).first->second;
}

}  // namespace granary
