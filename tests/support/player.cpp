#include "tests/support/player.hpp"

#include <cstdlib>
#include <thread>

#include "game/screens/play/play_screen.hpp"
#include "game/screens/title_screen.hpp"
#include "game/solver/solve.hpp"
#include "game/world/maze/moves.hpp"
#include "tests/support/unhurried.hpp"

namespace granary {
namespace {

Resources headless(const char* audio_driver, const char* language) {
    const char* const real_driver = std::getenv("GRANARY_VIDEO_DRIVER");
    SDL_setenv("SDL_VIDEODRIVER", real_driver == nullptr ? "dummy" : real_driver, 1);
    SDL_setenv("SDL_AUDIODRIVER", audio_driver, 1);
    SDL_setenv("LANG", language, 1);
    for (const char* const name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES"}) SDL_setenv(name, "", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    return Resources::find();
}

SDL_Event key_event(Uint32 type, SDL_Keycode key, unsigned modifiers) {
    SDL_Event event{};
    event.key.type = type;
    event.key.keysym = {SDL_GetScancodeFromKey(key), key, static_cast<Uint16>(modifiers), 0};
    return event;
}

}  // namespace

Player::Player(const Path& folder, const char* audio_driver, const char* language)
    : app_(
          headless(audio_driver, language), Strings(Resources::find().languages(), "en"), [&folder] { return folder; },
          7) {
    game().screens.push<TitleScreen>(game());
    wait(1);
}

const Widget& Player::widget(const std::string& id) {
    app_.draw();
    const Widget* const found = game().screens.top().form().find(id);
    if (found == nullptr) throw std::runtime_error("no widget " + id);
    return *found;
}

void Player::send(SDL_Event event) {
    SDL_PushEvent(&event);
    app_.advance({});
}

void Player::hold(SDL_Keycode key, unsigned modifiers) { send(key_event(SDL_KEYDOWN, key, modifiers)); }

void Player::release(SDL_Keycode key) { send(key_event(SDL_KEYUP, key, 0)); }

void Player::press(SDL_Keycode key, unsigned modifiers) {
    hold(key, modifiers);
    release(key);
}

void Player::type(const std::string& text) {
    SDL_Event event{};
    event.text.type = SDL_TEXTINPUT;
    SDL_utf8strlcpy(event.text.text, text.c_str(), sizeof event.text.text);
    send(event);
}

void Player::point_at(Point point) {
    const Point pixel = point * app_.canvas().scale();
    SDL_Event event{};
    event.motion.type = SDL_MOUSEMOTION;
    event.motion.x = static_cast<int>(pixel.x);
    event.motion.y = static_cast<int>(pixel.y);
    if (!std::exchange(has_moved_pointer_, true)) {  // a hand moves it in steps, and the first only says where it is
        SDL_Event arrival = event;
        ++arrival.motion.x;
        send(arrival);
    }
    send(event);
}

void Player::pointer_button(Point point, bool down, Uint8 button) {
    point_at(point);
    const Point pixel = point * app_.canvas().scale();
    SDL_Event event{};
    event.button.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
    event.button.button = button;
    event.button.x = static_cast<int>(pixel.x);
    event.button.y = static_cast<int>(pixel.y);
    send(event);
}

void Player::click(const std::string& widget_id) {
    const Point centre = widget(widget_id).rect.centre();
    pointer_button(centre, true);
    pointer_button(centre, false);
}

void Player::finger(Uint32 type, Point point, SDL_FingerID id) {
    const Rect bounds = app_.canvas().bounds();
    SDL_Event event{};
    event.tfinger.type = type;
    event.tfinger.windowID = SDL_GetWindowID(app_.window().handle());
    event.tfinger.fingerId = id;
    event.tfinger.x = static_cast<float>(point.x / bounds.w);
    event.tfinger.y = static_cast<float>(point.y / bounds.h);
    send(event);
}

void Player::tap(Point point) {
    finger(SDL_FINGERDOWN, point);
    finger(SDL_FINGERUP, point);
}

void Player::drag_finger(Point from, Point to) {
    constexpr int steps = 8;
    finger(SDL_FINGERDOWN, from);
    for (int step = 1; step <= steps; ++step) finger(SDL_FINGERMOTION, from + ((to - from) * (1.0 * step / steps)));
    finger(SDL_FINGERUP, to);
}

void Player::drop_file(const std::string& path) {
    SDL_Event event{};
    event.drop.type = SDL_DROPFILE;
    event.drop.file = SDL_strdup(path.c_str());
    send(event);
}

void Player::continue_campaign() {
    press(SDLK_RETURN);
    if (!sees<PlayScreen>()) press(SDLK_ESCAPE);
}

const World& Player::world() { return screen<PlayScreen>().attempt().world(); }

void Player::play(const Recording& recording) {
    constexpr std::array<SDL_Keycode, 6> keys{SDLK_RIGHT, SDLK_DOWN, SDLK_LEFT, SDLK_UP, SDLK_SPACE, SDLK_x};
    unsigned held = 0;
    const auto change_to = [&](unsigned wanted) {
        for (unsigned bit = 0; bit < keys.size(); ++bit) {
            if ((((held ^ wanted) >> bit) & 1U) != 0)
                ((wanted >> bit) & 1U) != 0 ? hold(keys[bit]) : release(keys[bit]);
        }
        held = wanted;
    };
    for (const Recording::Stretch& stretch : recording.stretches) {
        change_to(stretch.input.keys);
        for (int tick = 0; tick < stretch.ticks; ++tick) {
            wait(1);
            while (sees<PlayScreen>() && screen<PlayScreen>().is_in_hit_stop()) wait(1);
        }
    }
    change_to(0);
}

void Player::play_proof(const Level& level) {
    constexpr std::array<SDL_Keycode, 5> keys{SDLK_RIGHT, SDLK_DOWN, SDLK_LEFT, SDLK_UP, SDLK_SPACE};
    if (!world().stage->is_step_puzzle()) {
        play(parse_recording(level.proof));
        return;
    }
    World ahead = world();
    for (const Moves moves = solve(world().stage).moves.value(); const Move move : moves) {
        press(keys[static_cast<std::size_t>(move)]);
        wait(play_move(ahead, move) + 1);
    }
}

void Player::resize(int width, int height) {
    has_moved_pointer_ = false;
    SDL_SetWindowSize(app_.window().handle(), width, height);
    app_.advance({});
}

void Player::win() {
    play(solve(world().stage).recording);
    wait(rules::kTicksPerSecond);
    app_.draw();
}

void Player::wait(int ticks) {
    constexpr std::chrono::nanoseconds tick((std::nano::den / rules::kTicksPerSecond) + 1);
    for (int i = 0; i < ticks; ++i) app_.advance(tick);
}

void Player::settle() {
    for (wait(1); app_.is_working(); wait(1)) std::this_thread::sleep_for(std::chrono::milliseconds(1));
    app_.draw();
}

}  // namespace granary
