#include "engine/media/actions.hpp"
#include "engine/media/camera.hpp"
#include "engine/media/offscreen.hpp"
#include "engine/media/text_layout.hpp"
#include "engine/media/tick_clock.hpp"
#include "engine/ui/text_buffer.hpp"
#include "game/view/resources.hpp"
#include "tests/support/testing.hpp"

namespace engine {

using Kind = InputEvent::Kind;

TEST_CASE("ten seconds are 600 ticks at any refresh rate") {
    const int hertz = GENERATE(30, 60, 75, 144, 240);
    TickClock clock(60);
    int ticks = 0;
    for (int frame = 0; frame < 10 * hertz; ++frame)
        ticks += clock.advance(std::chrono::nanoseconds((std::nano::den / hertz) + 1));
    CHECK(ticks == 600);
}

TEST_CASE("a press shorter than a tick counts as one tick") {
    Actions actions({{SDL_SCANCODE_W, 1}});
    actions.handle({.kind = Kind::key_down, .position = SDL_SCANCODE_W});
    actions.handle({.kind = Kind::key_up, .position = SDL_SCANCODE_W});
    CHECK(actions.sample() == 1);
    CHECK(actions.sample() == 0);
}

TEST_CASE("zooming keeps the place under the pointer") {
    Camera camera{{0, 0, 800, 600}, 16, {30, 20}};
    const Cell before = camera.cell_at({123, 456});
    camera.zoom_at({123, 456}, 48);
    CHECK(camera.cell_at({123, 456}) == before);
}

TEST_CASE("a line of text is edited by characters, not bytes") {
    TextBuffer buffer("old");
    buffer.handle({.kind = Kind::composing, .text = "lao"});
    CHECK(buffer.composing() == "lao");
    buffer.handle({.kind = Kind::text, .text = "老鼠们"});
    buffer.handle({.kind = Kind::key_down, .key = SDLK_BACKSPACE});
    buffer.handle({.kind = Kind::key_down, .key = SDLK_HOME});
    buffer.handle({.kind = Kind::text, .text = "小"});
    CHECK(buffer.text() == "小老鼠");
}

TEST_CASE("Chinese is drawn by the fallback font, and no line starts with a full stop") {
    const auto resources = granary::Resources::find();
    const Offscreen target(8, 8);
    Graphics graphics(target.renderer(), resources.sprites(), resources.fonts());
    CHECK(graphics.fonts().render("鼠", {32}).to_png() != graphics.fonts().render("猫", {32}).to_png());

    for (int width = 50; width < 200; width += 7) {
        const auto lines = wrap(Canvas(graphics, 1), "老鼠回家。天黑了。快跑吧。", width, {20}, 20);
        CHECK(lines.size() > 1);
        for (const std::string& line : lines) CHECK_FALSE(line.starts_with("。"));
    }
}

}  // namespace engine
