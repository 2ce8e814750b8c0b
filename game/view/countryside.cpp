#include "game/view/countryside.hpp"

#include <array>

#include "game/level/grid.hpp"
#include "game/view/animation.hpp"

namespace granary {
namespace {

constexpr Point kComposedSize{1280, 720};
constexpr Colour kGroundShadow = palette::kInk.faded(0.2);

/// The picture is composed at one size, and scaled to cover the window with the granary kept in view.
class Composition {
public:
    explicit Composition(const Rect& window)
        : zoom_(std::max(window.w / kComposedSize.x, window.h / kComposedSize.y)),
          corner_{(window.w - (kComposedSize.x * zoom_)) * kKeptInView.x,
                  (window.h - (kComposedSize.y * zoom_)) * kKeptInView.y} {}

    Rect place(const Rect& composed) const { return composed.scaled(zoom_).moved(corner_); }

private:
    static constexpr Point kKeptInView{0.68, 0.6};

    double zoom_;
    Point corner_;
};

/// It is most of the way to the first frame, so its soft layers are rasterised small.
Image fields_image(const engine::Graphics& graphics, int width, int height) {
    struct Layer {
        const char* sprite;
        Rect place;
        int coarseness = 1;
        bool repeats = false;
    };
    constexpr std::array layers{Layer{"bg-sky", {0, 0, 1280, 720}, 8},
                                Layer{"sun", {683, -70, 640, 640}, 2},
                                Layer{"bg-hills-far", {0, 290, 1280, 360}, 2},
                                Layer{"bg-hills-mid", {0, 290, 1280, 360}},
                                Layer{"title-hill", {0, 322, 1280, 400}},
                                Layer{"wheat-row", {0, 470, 128, 80}, 1, true},
                                Layer{"wheat-row", {0, 505, 179, 112}, 1, true},
                                Layer{"wheat-row", {0, 580, 243, 152}, 1, true},
                                Layer{"title-path", {0, 322, 1280, 400}},
                                Layer{"bush", {790, 328, 128, 68}},
                                Layer{"bush", {1098, 332, 142, 76}}};
    constexpr int overlap = 3;  // in pixels, against seams
    const Composition composition({0, 0, 1.0 * width, 1.0 * height});
    Image image(width, height, Image::Alpha::opaque);
    for (const Layer& layer : layers) {
        const Rect place = composition.place(layer.place);
        const Cell size{static_cast<int>(place.w) + overlap, static_cast<int>(place.h) + overlap};
        Image drawing = graphics.load_sprite(layer.sprite, size.x / layer.coarseness, size.y / layer.coarseness);
        if (layer.coarseness > 1) drawing = drawing.stretched(size.x, size.y);
        for (int copy = 0; copy == 0 || (layer.repeats && place.x + (copy * place.w) < width); ++copy)
            image.draw(drawing, static_cast<int>(place.x + (copy * place.w)) - 1, static_cast<int>(place.y) - 1);
    }
    return image;
}

void draw_running_mouse(const Canvas& canvas, const Composition& composition, double seconds) {
    constexpr Rect mouse{606, 416, 280, 280};
    constexpr Rect shadow{675, 664, 170, 24};
    constexpr Rect dust{630, 632, 64, 64};
    constexpr Point dust_drift{-90, -14};
    constexpr int puffs = 3;
    constexpr double puffs_a_second = 1.5;
    constexpr int frames_a_second = 9;
    constexpr Animation running{4, 1};
    canvas.rounded(composition.place(shadow), shadow.w, kGroundShadow);
    for (int puff = 0; puff < puffs; ++puff) {
        const double age = std::fmod((seconds * puffs_a_second) + (1.0 * puff / puffs), 1);
        canvas.sprite("dust", composition.place(dust.moved(dust_drift * age)), Colour{}.faded(1 - age));
    }
    canvas.sprite(running.sprite("mouse-right-run", static_cast<int>(seconds * frames_a_second)),
                  composition.place(mouse));
}

void draw_grain_shower(const Canvas& canvas, double seconds) {
    constexpr int grains = 36;
    constexpr int column_stride = 29;  // shares no factor with their number, so each has a column of its own
    constexpr std::array speeds{0.1, 0.12, 0.14, 0.16, 0.18};
    constexpr double stagger = 0.37;
    constexpr double overshoot = 0.05;
    constexpr double sway = 20;
    constexpr double side = 40;
    constexpr int one_sparkle_in = 3;
    for (int i = 0; i < grains; ++i) {
        const double fallen = std::fmod((seconds * speeds[static_cast<std::size_t>(i) % speeds.size()]) + (i * stagger),
                                        1 + (2 * overshoot)) -
                              overshoot;
        const Point place{
            (canvas.bounds().w * (i * column_stride % grains) / (grains - 1)) + (sway * std::sin(seconds + i)),
            canvas.bounds().h * fallen};
        canvas.sprite(i % one_sparkle_in == 0 ? "sparkle" : "seed", Rect::around(place, side, side));
    }
}

}  // namespace

void draw_countryside(const Canvas& canvas, double seconds) {
    struct Cloud {
        Rect start;
        double opacity;
    };
    constexpr std::array clouds{Cloud{{630, 70, 184, 74}, 1}, Cloud{{1120, 58, 176, 70}, 1},
                                Cloud{{-30, 250, 170, 68}, 0.75}, Cloud{{610, 250, 112, 45}, 0.75}};
    constexpr double off_left = 200;
    constexpr double lap = 1500;
    constexpr double seconds_for_own_width = 40;
    constexpr Rect granary{848, 108, 310, 310};
    const Composition composition(canvas.bounds());
    canvas.picture("countryside", canvas.bounds(),
                   [&](int width, int height) { return fields_image(canvas.graphics(), width, height); });
    for (const Cloud& cloud : clouds) {
        Rect place = cloud.start;
        place.x = std::fmod(place.x + off_left + (seconds * place.w / seconds_for_own_width), lap) - off_left;
        canvas.sprite("cloud", composition.place(place), Colour{}.faded(cloud.opacity));
    }
    canvas.sprite("granary", composition.place(granary));
}

void draw_title_cast(const Canvas& canvas, double seconds) {
    constexpr std::array seeds{Rect{958, 420, 32, 32}, Rect{891, 464, 42, 42}, Rect{898, 534, 54, 54}};
    constexpr std::array bushes{Rect{1000, 530, 300, 160}, Rect{1088, 620, 256, 136}};
    constexpr std::array stalks{Rect{-6, 470, 90, 270}, Rect{62, 565, 64, 192}, Rect{980, 600, 52, 156},
                                Rect{1198, 575, 68, 204}};
    constexpr Wave bob{.height = 3, .speed = 3};
    constexpr Rect hidden_cat{1066, 490, 176, 176};
    constexpr double peek_height = 70;
    constexpr Wave peeking{.height = 1.6, .speed = 0.55, .middle = 1.2};
    const Composition composition(canvas.bounds());
    for (const Rect& seed : seeds) canvas.sprite("seed", composition.place(seed.moved({0, bob.at(seconds, seed.y)})));
    draw_running_mouse(canvas, composition, seconds);
    canvas.sprite("cat-peek",
                  composition.place(hidden_cat.moved({0, -peek_height * std::clamp(peeking.at(seconds), 0.0, 1.0)})));
    for (const Rect& bush : bushes) canvas.sprite("bush", composition.place(bush));
    for (const Rect& stalk : stalks) canvas.sprite("wheat-stalk", composition.place(stalk));
}

void draw_celebration(const Canvas& canvas, double seconds) {
    constexpr Point standing_at{0.7, 0.9};  // as shares of the window
    constexpr Point shadow{170, 24};
    constexpr double side = 270;
    constexpr double above_feet = 112;
    constexpr Wave hop{.height = 26, .speed = 5.9};
    constexpr double seconds_a_pose = 0.265;
    constexpr Animation cheering{2, 1};
    draw_grain_shower(canvas, seconds);
    const Point feet{canvas.bounds().w * standing_at.x, canvas.bounds().h * standing_at.y};
    canvas.rounded(Rect::around(feet, shadow.x, shadow.y), shadow.y, kGroundShadow);
    canvas.sprite(cheering.sprite("mouse-cheer", static_cast<int>(seconds / seconds_a_pose)),
                  Rect::around(feet - Point{0, above_feet + std::abs(hop.at(seconds))}, side, side));
}

}  // namespace granary
