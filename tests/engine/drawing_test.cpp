#include <numbers>

#include "engine/media/canvas.hpp"
#include "engine/media/offscreen.hpp"
#include "engine/media/window.hpp"
#include "game/view/resources.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/testing.hpp"

namespace engine {
namespace {

constexpr int kWidth = 641;  // odd, so that rows end between groups of four pixels
constexpr int kHeight = 480;

/// The red, green and blue bytes of a scene that uses every kind of blend, over every edge.
std::vector<std::uint8_t> scene_on(SDL_Renderer* renderer) {
    const auto resources = granary::Resources::find();
    Graphics graphics(renderer, resources.sprites(), resources.fonts());
    const Canvas canvas(graphics, 1);
    canvas.fill({-5, -5, 700, 500}, Colour::hex(0x387043));
    Image tiles(64, 64, Image::Alpha::opaque);
    tiles.draw(graphics.load_sprite("wall-hedge", 64, 64), 0, 0);
    const Texture sheet = graphics.upload(tiles);
    for (const int y : {-20, 200, 470})
        canvas.tile_row({{{&sheet, {0, 32}, {-10, y}}, {&sheet, {32, 0}, {22, y}}, {&sheet, {16, 16}, {620, y}}}}, 32);
    const std::vector<std::vector<Piece>> rows{{{&sheet, {}, {290, 340}}, {&sheet, {}, {354, 340}}}};
    canvas.lit_tiles(rows, 64, {301, 345, 99, 50}, TileMap<Colour>(2, 2, Colour::hex(0x7088D0)));
    canvas.sprite("granary", {-40, -30, 203, 203});
    canvas.sprite("glow", {500, 350, 201, 201}, Colour::hex(0xFF8040).faded(0.7));
    canvas.clipped({200, 100, 151, 99}, [&] { canvas.rounded({180, 120, 300, 200}, 30, Colour{}.faded(0.4)); });
    canvas.text("Grain 谷", {50, 400}, {60, Colour::hex(0xC2452F)});
    const std::vector<std::uint32_t> shade(kWidth, Colour::hex(0x15122B).faded(0.3).argb());
    canvas.veil([&](int /*y*/) { return std::span(shade); });
    canvas.light({30, 10, 601, 300}, TileMap<Colour>(3, 2, Colour::hex(0xFFD2A8)));

    std::vector<std::uint8_t> bytes(std::size_t{3} * kWidth * kHeight);
    REQUIRE(SDL_RenderReadPixels(renderer, nullptr, SDL_PIXELFORMAT_RGB24, bytes.data(), 3 * kWidth) == 0);
    return bytes;
}

}  // namespace

TEST_CASE("blending into a window's own pixels looks like SDL's blending") {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    const Window window("", kWidth, kHeight);
    const Offscreen plain(kWidth, kHeight);
    REQUIRE(BarePixels::of(window.renderer()));
    REQUIRE_FALSE(BarePixels::of(plain.renderer()));

    const auto ours = scene_on(window.renderer());
    const auto theirs = scene_on(plain.renderer());
    int widest_gap = 0;
    for (std::size_t i = 0; i < ours.size(); ++i) widest_gap = std::max(widest_gap, std::abs(ours[i] - theirs[i]));
    CHECK(widest_gap <= 4);
}

TEST_CASE("light runs from one colour to the next, and a sprite turned half round loses no pixel") {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    const Window window("", kWidth, kHeight);
    const auto resources = granary::Resources::find();
    Graphics graphics(window.renderer(), resources.sprites(), resources.fonts());
    const Canvas canvas(graphics, 1);
    const auto blue_at = [surface = SDL_GetWindowSurface(window.handle())](int x, int y) {
        return static_cast<int>(pixel_row(*surface, y)[static_cast<std::size_t>(x)] & 0xFFU);
    };
    canvas.fill(canvas.bounds(), {});
    TileMap<Colour> colours(2, 2, {});
    colours[{1, 0}] = colours[{1, 1}] = Colour::hex(0);
    canvas.light(canvas.bounds(), colours);
    for (const int x : {0, 200, 400, kWidth - 1}) CHECK(std::abs(blue_at(x, 99) - (255 - (255 * x / kWidth))) <= 8);

    canvas.fill(canvas.bounds(), {});
    canvas.sprite("landmark-sails", {0, 0, 300, 300});
    canvas.turned_sprite("landmark-sails", {320, 0, 300, 300}, std::numbers::pi);
    int different = 0;
    Area{{0, 0}, {299, 299}}.each(
        [&](Cell at) { different += blue_at(at.x, at.y) == blue_at(619 - at.x, 299 - at.y) ? 0 : 1; });
    CHECK(blue_at(150, 150) < 255);
    CHECK(different == 0);
}

TEST_CASE("an image that the build kept is the one it drew, and any other is drawn afresh") {
    const granary::Scratch scratch;
    const auto alpha = GENERATE(Image::Alpha::opaque, Image::Alpha::blended);
    int draws = 0;
    const auto draw = [&] {
        ++draws;
        Image image(51, 40, alpha);
        image.draw(Image::from_svg(granary::Resources::find().sprites() / "granary.svg", 40, 40), 3, 0);
        return image;
    };
    const Image drawn = ReadyImages{scratch.path(), true}.get("granary", draw);
    const Image kept = ReadyImages::read(scratch.path()).get("granary", draw);
    CHECK(draws == 1);
    CHECK(kept.is_opaque() == drawn.is_opaque());
    CHECK(kept.to_png() == drawn.to_png());

    ReadyImages::read(scratch.path()).get("another", draw);
    CHECK(draws == 2);
}

TEST_CASE("an image too large for the GPU is drawn at its own size all the same") {
    const Offscreen screen(400, 20);
    const auto resources = granary::Resources::find();
    Graphics graphics(screen.renderer(), resources.sprites(), resources.fonts());
    graphics.longest_texture_side = 64;
    Image wide(400, 20, Image::Alpha::opaque);
    wide.fill({0, 0, 200, 20}, Colour::hex(0xFF0000));
    wide.fill({200, 0, 200, 20}, Colour::hex(0x0000FF));
    const Texture texture = graphics.upload(wide);
    int held_width = 0;
    SDL_QueryTexture(texture.handle.get(), nullptr, nullptr, &held_width, nullptr);
    CHECK(held_width <= 64);
    Canvas(graphics, 1).texture(texture, {0, 0});
    CHECK((screen.image().row(10)[180] & 0xFFFFFFU) == 0xFF0000U);
    CHECK((screen.image().row(10)[399] & 0xFFFFFFU) == 0x0000FFU);
}

}  // namespace engine
