#include "game/screens/controls.hpp"

#include "game/screens/journey/farm_screen.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/screens/play/result_screen.hpp"
#include "game/screens/settings/controls_screen.hpp"
#include "game/solver/solve.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/testing.hpp"
#include "tests/support/unhurried.hpp"
#include "tests/support/virtual_pad.hpp"

namespace granary {

TEST_CASE("a gamepad alone goes from the title to a win, and to the next level") {
    const Scratch scratch;
    Player player(scratch.path());
    VirtualPad pad(player);
    pad.press(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    pad.press(SDL_CONTROLLER_BUTTON_A);
    REQUIRE(player.sees<FarmScreen>());
    CHECK(player.widget("back").note == "B");
    pad.press(SDL_CONTROLLER_BUTTON_A);
    pad.press(SDL_CONTROLLER_BUTTON_A);  // past the story
    for (const Route way = solve(player.world().stage).way.value(); const Direction direction : way) {
        pad.lean(offset(direction));
        player.wait(rules::kMazeTicksPerTile);
    }
    pad.lean({});
    player.wait(60);
    REQUIRE(player.sees<ResultScreen>());
    CHECK(player.world().outcome == Outcome::won);
    pad.press(SDL_CONTROLLER_BUTTON_A);
    CHECK(player.screen<PlayScreen>().session().index == 1);
}

TEST_CASE("losing a pad pauses, and one plugged in later goes on") {
    const Scratch scratch;
    Player player(scratch.path());
    {
        player.continue_campaign();
        VirtualPad pad(player);
        pad.set(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
        player.wait(5);
    }
    player.wait(50);
    CHECK(player.world().ticks == 5);
    VirtualPad pad(player);
    pad.press(SDL_CONTROLLER_BUTTON_START);
    player.wait(5);
    CHECK(player.world().ticks == 10);
}

TEST_CASE("a rebound key works at the next start, and swaps with the control that had it") {
    const Scratch scratch;
    {
        Player player(scratch.path());
        player.click("settings");
        player.click("controls");
        player.click(ControlsScreen::id_of(Control::left, 0));
        player.press(SDLK_r);
    }
    Player player(scratch.path());
    CHECK(bound_position(*player.game().settings, Control::retry, 0) == SDL_SCANCODE_LEFT);
    player.continue_campaign();
    player.press(SDLK_r);
    player.wait(10);
    CHECK(player.world().mouse.cell() == player.world().stage->start + Direction::left);
}

TEST_CASE("movement follows the key's position on AZERTY") {
    const Scratch scratch;
    Player player(scratch.path());
    player.continue_campaign();
    SDL_Event event{};
    event.key.type = SDL_KEYDOWN;
    event.key.keysym = {SDL_SCANCODE_A, SDLK_q, 0, 0};
    player.send(event);
    player.wait(10);
    CHECK(player.world().mouse.cell() == player.world().stage->start + Direction::left);
}

TEST_CASE("a click lands true on a display of any density") {
    const double pixels_per_point = GENERATE(1.0, 1.5, 2.0);
    const double scale = layout_scale(Rect{0, 0, 1280, 720}.scaled(pixels_per_point));
    SDL_Event event{};
    event.button = {.type = SDL_MOUSEBUTTONDOWN,
                    .timestamp = 0,
                    .windowID = 0,
                    .which = 0,
                    .button = SDL_BUTTON_LEFT,
                    .state = 0,
                    .clicks = 1,
                    .padding1 = 0,
                    .x = 330,
                    .y = 320};
    CHECK(engine::InputReader().read(event, pixels_per_point / scale).value().point == Point{330, 320});

    const Scratch scratch;
    Player player(scratch.path());
    player.resize(static_cast<int>(1280 * pixels_per_point), static_cast<int>(720 * pixels_per_point));
    player.click("levels");
    CHECK(player.sees<FarmScreen>());
}

TEST_CASE("a level is won in the 3D view with run and turn, and its recording replays") {
    const Scratch scratch;
    Player player(scratch.path());
    player.continue_campaign();
    player.press(SDLK_v);
    player.app().draw();
    const auto& play = player.screen<PlayScreen>();
    const bool turns_on_the_run = GENERATE(true, false);
    player.hold(SDLK_UP);
    for (const Route way = solve(player.world().stage).way.value(); const Direction direction : way) {
        const int quarters = (static_cast<int>(direction) - static_cast<int>(play.heading().value())) & 3;
        if (quarters != 0 && !turns_on_the_run) player.release(SDLK_UP);
        if (quarters != 0)
            player.press(
                std::array<SDL_Keycode, 3>{SDLK_RIGHT, SDLK_DOWN, SDLK_LEFT}[static_cast<std::size_t>(quarters - 1)]);
        if (quarters != 0 && !turns_on_the_run) player.wait(20);
        player.hold(SDLK_UP);
        player.wait(rules::kMazeTicksPerTile);
    }
    player.app().draw();
    REQUIRE(player.world().outcome == Outcome::won);
    CHECK(replay(player.world().stage, parse_recording(recording_text(play.attempt().recording()))) == player.world());
}

}  // namespace granary
