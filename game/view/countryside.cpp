#include "game/view/countryside.hpp"

#include <fmt/core.h>

#include <array>

#include "game/level/grid.hpp"

namespace granary {
namespace {

/// The scene is composed at 1280 x 720, and scaled to cover the window with the granary kept in view.
class Scene {
public:
    explicit Scene(const Rect& window)
        : zoom_(std::max(window.w / 1280, window.h / 720)),
          corner_{(window.w - (1280 * zoom_)) * 0.68, (window.h - (720 * zoom_)) * 0.6} {}

    Rect place(double x, double y, double width, double height) const {
        return Rect{x, y, width, height}.scaled(zoom_).moved(corner_);
    }

private:
    double zoom_;
    Point corner_;
};

/// It is most of the way to the first frame, so its soft layers are rasterised small.
Image landscape(const engine::Graphics& graphics, int width, int height) {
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
    const Scene scene({0, 0, 1.0 * width, 1.0 * height});
    Image image(width, height, Image::Alpha::opaque);
    for (const Layer& layer : layers) {
        const Rect place = scene.place(layer.place.x, layer.place.y, layer.place.w, layer.place.h);
        const Cell size{static_cast<int>(place.w) + 3, static_cast<int>(place.h) + 3};
        Image drawing = graphics.load_sprite(layer.sprite, size.x / layer.coarseness, size.y / layer.coarseness);
        if (layer.coarseness > 1) drawing = drawing.stretched(size.x, size.y);
        for (int copy = 0; copy == 0 || (layer.repeats && place.x + (copy * place.w) < width); ++copy)
            image.draw(drawing, static_cast<int>(place.x + (copy * place.w)) - 1, static_cast<int>(place.y) - 1);
    }
    return image;
}

}  // namespace

void draw_countryside(const Canvas& canvas, double seconds) {
    const Scene scene(canvas.bounds());
    canvas.picture("countryside", canvas.bounds(),
                   [&](int width, int height) { return landscape(canvas.graphics(), width, height); });
    for (const Rect cloud :
         {Rect{630, 70, 184, 74}, Rect{1120, 58, 176, 70}, Rect{-30, 250, 170, 68}, Rect{610, 250, 112, 45}}) {
        const double x = std::fmod(cloud.x + 200 + (seconds * cloud.w / 40), 1500) - 200;
        canvas.sprite("cloud", scene.place(x, cloud.y, cloud.w, cloud.h), Colour{}.faded(cloud.y > 200 ? 0.75 : 1));
    }
    canvas.sprite("granary", scene.place(848, 108, 310, 310));
}

void draw_title_cast(const Canvas& canvas, double seconds) {
    const Scene scene(canvas.bounds());
    for (const Rect seed : {Rect{958, 420, 32, 32}, Rect{891, 464, 42, 42}, Rect{898, 534, 54, 54}}) {
        canvas.sprite("seed", scene.place(seed.x, seed.y + (3 * std::sin((seconds * 3) + seed.y)), seed.w, seed.h));
    }
    canvas.rounded(scene.place(675, 664, 170, 24), 30, palette::kInk.faded(0.2));
    for (int i = 0; i < 3; ++i) {
        const double age = std::fmod((seconds * 1.5) + (i / 3.0), 1);
        canvas.sprite("dust", scene.place(630 - (age * 90), 632 - (age * 14), 64, 64), Colour{}.faded(1 - age));
    }
    canvas.sprite(fmt::format("mouse-right-run-{}", 1 + (static_cast<int>(seconds * 9) % 4)),
                  scene.place(606, 416, 280, 280));

    const double peek = std::clamp(1.6 * std::sin(seconds * 0.55) + 1.2, 0.0, 1.0);
    canvas.sprite("cat-peek", scene.place(1066, 490 - (70 * peek), 176, 176));
    canvas.sprite("bush", scene.place(1000, 530, 300, 160));
    canvas.sprite("bush", scene.place(1088, 620, 256, 136));
    for (const Rect stalk :
         {Rect{-6, 470, 90, 270}, Rect{62, 565, 64, 192}, Rect{980, 600, 52, 156}, Rect{1198, 575, 68, 204}}) {
        canvas.sprite("wheat-stalk", scene.place(stalk.x, stalk.y, stalk.w, stalk.h));
    }
}

}  // namespace granary
