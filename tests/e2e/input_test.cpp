#include "engine/media/pads.hpp"
#include "engine/platform/system.hpp"
#include "game/screens/controls.hpp"
#include "game/screens/play/play_screen.hpp"
#include "tests/support/player.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/testing.hpp"

namespace granary {

TEST_CASE("a pointer that is only resting takes no selection") {
    const Scratch scratch;
    Player player(scratch.path());
    player.point_at({1, 1});
    const std::string focus = player.game().screens.top().form().focus_id();
    const Point editor = player.widget("editor").rect.centre();
    SDL_Event change{};
    change.window.type = SDL_WINDOWEVENT;
    change.window.event = GENERATE(SDL_WINDOWEVENT_ENTER, SDL_WINDOWEVENT_RESTORED);
    player.send(change);
    player.point_at(editor);
    player.point_at(editor);
    CHECK(player.game().screens.top().form().focus_id() == focus);
    player.point_at(editor + Point{2, 0});
    CHECK(player.game().screens.top().form().focus_id() == "editor");
}

TEST_CASE("the numpad works the menus and the mouse, and the screen stays on in play") {
    const Scratch scratch;
    Player player(scratch.path());
    const std::string focus = player.game().screens.top().form().focus_id();
    player.press(SDLK_KP_2, KMOD_NUM);
    CHECK(player.game().screens.top().form().focus_id() != focus);
    CHECK(SDL_IsScreenSaverEnabled() == SDL_TRUE);

    const auto file = parse_pack("levels: [{map: M.G}]", "a.yaml");
    player.game().screens.push<PlayScreen>(player.game(), Session::of_pack(file, 0));
    player.hold(SDLK_KP_6);
    CHECK(SDL_IsScreenSaverEnabled() == SDL_FALSE);
    player.wait(25);
    CHECK(player.world().outcome == Outcome::won);
}

TEST_CASE("every key can be bound, also one that SDL has no name for") {
    for (int number = SDL_SCANCODE_A; number <= SDL_SCANCODE_RGUI; ++number) {
        const auto position = static_cast<SDL_Scancode>(number);
        Settings settings;
        rebind(settings, Control::fire, 0, position);
        CHECK(bound_position(settings, Control::fire, 0) == position);
    }
}

TEST_CASE("the language follows LANGUAGE, then LC_ALL, then LANG") {
    SDL_setenv("LANG", "en_GB.UTF-8", 1);
    SDL_setenv("LC_ALL", "zh_CN.UTF-8", 1);
    SDL_setenv("LANGUAGE", "", 1);
    CHECK(engine::system_languages() == std::vector<std::string>{"zh"});
    SDL_setenv("LANGUAGE", "fr_FR:en", 1);
    CHECK(engine::system_languages() == std::vector<std::string>{"fr", "en", "zh"});
}

TEST_CASE("the first window leaves room for its frame") {
    CHECK(engine::fitting_size({1280, 720}, {1920, 1080}).x == 1280);
    CHECK(engine::fitting_size({1280, 720}, {1280, 720}).x == 1120);
    CHECK(engine::fitting_size({1280, 720}, {1280, 720}).y == 630);
}

}  // namespace granary
