#include "game/view/side/lift_art.hpp"

namespace granary {
namespace {

constexpr double kRailAbove = 2.6;  // tiles above the top of the path
constexpr double kRopeInset = 0.14;

class LiftArt {
public:
    LiftArt(const Canvas& canvas, const Camera& camera, const Area& seen, const LiftPath& path)
        : canvas_(canvas), camera_(camera), seen_(seen), path_(path), ends_(Area::between(path.from, path.to)) {}

    bool is_seen() const {
        constexpr int rail_rows = 3;
        const Area part = Area{ends_.first - Cell{0, rail_rows}, ends_.last + Cell{path_.width - 1, 0}}.within(seen_);
        return part.width() > 0 && part.height() > 0;
    }

    void draw_hanging(Point corner) const {
        constexpr double rail_thickness = 0.12;
        constexpr double rope_thickness = 0.05;
        constexpr double into_deck = 0.1;
        const double rail = ends_.first.y - kRailAbove;
        draw_bar({1.0 * ends_.first.x, rail - (rail_thickness / 2), ends_.width() + path_.width - 1.0, rail_thickness},
                 palette::kSlate);
        for (const double x : {corner.x + kRopeInset, corner.x + path_.width - kRopeInset}) {
            draw_bar({x - (rope_thickness / 2), rail, rope_thickness, corner.y + into_deck - rail}, palette::kSand);
            canvas_.sprite("lift-pulley", Rect::around(camera_.to_pixels({x, rail}), camera_.tile, camera_.tile));
        }
        draw_deck(corner, {});
    }

    void draw_deck(Point corner, Colour tint) const {
        const Point pixel = camera_.to_pixels(corner);
        const Point whole{std::round(pixel.x), std::round(pixel.y)};
        const int skipped = std::max(0, seen_.first.x - static_cast<int>(corner.x) - 1);
        for (int i = skipped; i < path_.width && corner.x + i <= seen_.last.x + 1; ++i) {
            const char* const sprite = path_.width == 1       ? "side-lift"
                                       : i == 0               ? "side-lift-left"
                                       : i + 1 == path_.width ? "side-lift-right"
                                                              : "side-lift-middle";
            canvas_.sprite(sprite, {whole.x + (i * camera_.tile), whole.y, camera_.tile, camera_.tile}, tint);
        }
    }

private:
    /// In tiles.
    void draw_bar(const Rect& bar, Colour colour) const {
        const Point corner = camera_.to_pixels({bar.x, bar.y});
        const Rect rect{std::round(corner.x), std::round(corner.y), std::max(1.0, std::round(bar.w * camera_.tile)),
                        std::max(1.0, std::round(bar.h * camera_.tile))};
        canvas_.fill(rect.inset(-1), palette::kInk);
        canvas_.fill(rect, colour);
    }

    const Canvas& canvas_;
    const Camera& camera_;
    Area seen_;
    const LiftPath& path_;
    Area ends_;
};

}  // namespace

void draw_lifts(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art) {
    constexpr double far_end_opacity = 0.4;
    const Area seen = camera.cells_in(region, 1);
    const auto corner_at = [](const LiftPath& path, int tick) { return engine::place_of(path.box_at(tick).corner); };
    for (const Object& object : art.objects) {
        if (object.kind != ObjectKind(Fixture::lift)) continue;
        const LiftPath path = LiftPath::of(object);
        const LiftArt lift(canvas, camera, seen, path);
        if (!lift.is_seen()) continue;
        lift.draw_deck(corner_at(path, path.ticks), Colour{}.faded(far_end_opacity));
        lift.draw_hanging(corner_at(path, 0));
    }
    if (art.world == nullptr) return;
    for (const LiftPath& path : art.world->stage->lifts) {
        const Point now = corner_at(path, art.world->ticks);
        const Point before = corner_at(path, std::max(0, art.world->ticks - 1));
        if (const LiftArt lift(canvas, camera, seen, path); lift.is_seen())
            lift.draw_hanging(now + ((before - now) * art.lag));
    }
}

}  // namespace granary
