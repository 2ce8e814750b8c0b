#include "game/view/side/outdoors.hpp"

#include <fmt/format.h>

#include <cmath>

#include "game/view/cells.hpp"
#include "game/view/scenery.hpp"
#include "game/view/side/side_art.hpp"
#include "game/view/side/terrain.hpp"
#include "game/view/sky.hpp"
#include "game/view/themes.hpp"

namespace granary {
namespace {

/// Lengths are in the units of the drawings.
struct Layer {
    Point size;
    double below_ground;  ///< its lower edge, when the camera rests
    double pace;          ///< as a share of the level's
};

constexpr Layer kCloudLayer{{1024, 256}, -290, 0.05};
constexpr Layer kMillLayer{{1800, 470}, -10, 0.3};
constexpr std::array kLandLayers{std::pair("far", Layer{{1024, 256}, -50, 0.15}),
                                 std::pair("middle", Layer{{1024, 320}, 10, 0.4}),
                                 std::pair("near", Layer{{1024, 160}, 90, 0.65})};

/// Drawn a little too large and then cut, so that no rounding leaves a gap between two copies.
void draw_strip(const Canvas& canvas, const std::string& name, const Rect& place, Colour tint) {
    const SDL_Rect box = canvas.pixels(place);
    const auto make = [&] {
        const Image drawn = canvas.graphics().load_sprite(name, box.w + 2, box.w);
        Image strip(box.w, box.h, Image::Alpha::blended);
        for (int y = 0; y < std::min(box.h, drawn.height()); ++y)
            std::copy_n(drawn.row(y).begin(), std::min(box.w, drawn.width()), strip.row(y).begin());
        return strip;
    };
    canvas.texture(canvas.graphics().cached(fmt::format("strip {} {}", name, box.w), make), place.corner(), tint);
}

class Outdoors {
public:
    Outdoors(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art)
        : canvas_(canvas),
          camera_(camera),
          region_(region),
          art_(art),
          look_(look_of(art.theme)),
          tint_(look_.terrain.is_backlit && !art.night ? daylight_on(art).sunny_side : daylight_on(art).distance),
          has_depth_(has_depth(canvas, art)),
          unit_(camera.tile / kUnitsInTile),
          ground_(camera.to_pixels({0, 1.0 * ground_row(art)}).y) {}

    void draw() const {
        constexpr double cloud_speed = 5;
        constexpr double horizon_below = 0.45;  // of the far strip, from its top
        constexpr Point fixed_sky{20, 8};       // in tiles
        const Rect far = place_of(kLandLayers[0].second);
        const double horizon = far.y + (far.h * horizon_below);
        const Rect frame = art_.world != nullptr
                               ? Rect{0, region_.y, camera_.viewport.right(), camera_.viewport.bottom() - region_.y}
                               : Rect{camera_.origin().x, horizon - (fixed_sky.y * camera_.tile),
                                      fixed_sky.x * camera_.tile, fixed_sky.y * camera_.tile};
        above(far.bottom(), [&](const Rect& part) { draw_sky(canvas_, part, frame, horizon, art_); });
        repeat_across(region_, place_of(kCloudLayer).moved({std::round(-art_.seconds * cloud_speed * unit_), 0}),
                      [&](const Rect& place) { canvas_.sprite(look_.clouds, place, tint_); });
        for (std::size_t depth = 0; depth < kLandLayers.size(); ++depth) {
            const bool is_nearest = depth + 1 == kLandLayers.size();
            above(is_nearest ? region_.bottom() : place_of(kLandLayers[depth + 1].second).bottom(),
                  [&](const Rect& part) {
                      draw_land(fmt::format("{}-{}", kLandLayers[depth].first, keyword(art_.theme)),
                                place_of(kLandLayers[depth].second), part, look_.terrain.below_strips[depth]);
                      if (depth == 0 && look_.terrain.has_mill)
                          repeat_across(region_, place_of(kMillLayer), [this](const Rect& place) { draw_mill(place); });
                  });
        }
    }

private:
    Rect place_of(const Layer& layer) const {
        constexpr double resting_ground = 130;  // above the window's lower edge
        const double pace = has_depth_ ? layer.pace : 1;
        const double resting = camera_.viewport.bottom() - (resting_ground * unit_);
        const Point size{std::round(layer.size.x * unit_), std::round(layer.size.y * unit_)};
        return {std::round(camera_.origin().x * pace),
                std::round(resting + ((ground_ - resting) * pace) + (layer.below_ground * unit_)) - size.y, size.x,
                size.y};
    }

    /// What is lower is covered by the next layer.
    template <class Draw>
    void above(double limit, const Draw& draw) const {
        const Rect part{region_.x, region_.y, region_.w, std::min(limit, region_.bottom()) - region_.y};
        canvas_.clipped(part, [&] { draw(part); });
    }

    void draw_land(const std::string& name, const Rect& first, const Rect& part, Colour below) const {
        repeat_across(region_, first, [&](const Rect& place) { draw_strip(canvas_, name, place, tint_); });
        canvas_.fill({part.x, first.bottom() - 1, part.w, part.bottom() - first.bottom() + 1}, below.times(tint_));
    }

    void draw_mill(const Rect& stretch) const {
        constexpr Point body{352, 640};
        constexpr Point hub{176, 110};
        constexpr double sails = 640;
        constexpr double along = 0.5;
        constexpr double turning = 0.25;  // radians a second
        const double scale = stretch.h / body.y;
        const Rect tower{stretch.x + (stretch.w * along), stretch.y, body.x * scale, stretch.h};
        canvas_.sprite("landmark-mill", tower, tint_);
        canvas_.turned_sprite("landmark-sails",
                              Rect::around(tower.corner() + (hub * scale), sails * scale, sails * scale),
                              art_.seconds * turning, tint_);
    }

    const Canvas& canvas_;
    const Camera& camera_;
    Rect region_;
    const MapArt& art_;
    const ThemeLook& look_;
    Colour tint_;
    bool has_depth_;
    double unit_;    // in pixels
    double ground_;  // its pixel row
};

}  // namespace

void draw_outdoors(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art) {
    Outdoors(canvas, camera, region, art).draw();
}

void draw_foreground(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art) {
    constexpr Point tiles{3, 1.6};
    constexpr double spacing = 9;
    constexpr double pace = 1.25;
    if (!has_depth(canvas, art) || !look_of(art.theme).terrain.has_foreground || canvas.comfort().high_contrast) return;
    const double top =
        std::max(camera.to_pixels({0, ground_row(art) + 0.5}).y, region.bottom() - (tiles.y * camera.tile));
    const double start = camera.origin().x * pace;
    const auto clump_at = [&](double x) { return static_cast<int>(std::floor((x - start) / (spacing * camera.tile))); };
    const Area seen = camera.cells_in({region.x, top, region.w, region.bottom() - top});
    for (int x = seen.first.x; top < region.bottom() && x <= seen.last.x;) {
        const auto is_solid = [&](int column) {
            return column <= seen.last.x &&
                   holds_all_over({{column, seen.first.y}, {column, seen.last.y}},
                                  [&art](Cell cell) { return seen_tile(art, cell) == Tile::wall; });
        };
        const int first = x;
        while (is_solid(x)) ++x;
        const Rect bank = camera.rect_of(Area{{first, seen.first.y}, {x++ - 1, seen.last.y}});
        for (int clump = clump_at(bank.x); clump <= clump_at(bank.right()); ++clump) {
            const Rect place{start + (clump * spacing * camera.tile), top, tiles.x * camera.tile,
                             tiles.y * camera.tile};
            // It fades before it would reach over a gap.
            const double room = std::min(first == seen.first.x ? camera.tile : place.x - bank.x,
                                         x > seen.last.x + 1 ? camera.tile : bank.right() - place.right());
            if (room > 0)
                canvas.sprite("foreground-" + keyword(art.theme), place,
                              daylight_on(art).distance.faded(room / camera.tile), clump % 2 == 0);
        }
    }
}

}  // namespace granary
