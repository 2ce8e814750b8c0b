#include <set>
#include <typeindex>

#include "engine/platform/clipboard.hpp"
#include "game/files/share_code.hpp"
#include "game/screens/editor/opening.hpp"
#include "game/screens/file_browser.hpp"
#include "game/screens/journey/farm_screen.hpp"
#include "game/screens/play/closing_screen.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/screens/routes/routes_screen.hpp"
#include "game/screens/title_screen.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/testing.hpp"
#include "tests/support/virtual_pad.hpp"

namespace granary {
namespace {

/// Presses, points, drops and resizes at random, and never leaves its scratch folder.
class Monkey {
public:
    Monkey(const Scratch& scratch, Seed seed)
        : scratch_(scratch),
          player_(scratch.path()),
          random_(seed),
          files_{scratch.write("pack.yaml", pack_text(kFirstSteps)),
                 scratch.write("grid.txt", "1111\n1001\n1111\n"),
                 scratch.write("broken.yaml", "levels: [{"),
                 scratch / "missing",
                 scratch.write("link.txt", "https://example.org/#" +
                                               code_of("levels: [{map: M.G, runs: [{by: A, recording: R20}]}]")),
                 scratch.write("cut.txt", "GRANARY:eNr"),
                 scratch.write("journey.yaml", read_file(GRANARY_SOURCE "/tests/fuzz/pack/journey.yaml"))} {
        player_.resize(640, 480);
    }

    void act() {
        Game& game = player_.game();
        if (game.screens.empty()) game.screens.push<TitleScreen>(game);
        keep_to_scratch();
        const engine::Screen& top = game.screens.top();
        seen_.insert(typeid(top));
        const int roll = random_.below(1000);
        if (roll < 450) {
            use_key();
        } else if (roll < 620) {
            use_pointer();
        } else if (roll < 700) {
            use_finger();
        } else if (roll < 800) {
            use_pad();
        } else if (roll < 840) {
            player_.type(pick<const char*>({"7", "x", "鼠", " ", "#", ":", "{", "%s"}));
        } else if (roll < 990) {
            player_.wait(random_.below(6));
        } else if (roll < 994) {
            player_.app().draw();
        } else if (roll < 996) {
            player_.drop_file(files_[random_.next() % files_.size()]);
        } else if (roll < 997) {
            player_.resize(random_.between(640, 900), random_.between(480, 600));
        } else {
            start_afresh();
        }
    }

    std::size_t kinds_of_screen_seen() const { return seen_.size(); }

private:
    template <class T>
    T pick(std::initializer_list<T> choices) {
        return choices.begin()[random_.next() % choices.size()];
    }

    void keep_to_scratch() {
        if (!player_.sees<FileBrowser>()) return;
        auto& browser = player_.screen<FileBrowser>();
        const bool is_path_typed = browser.form().typed().text().find_first_of("/~") != std::string::npos ||
                                   browser.form().typed().text().starts_with("..");
        if (is_path_typed || !browser.folder().string().starts_with(scratch_.path().string())) browser.close();
    }

    void use_key() {
        const SDL_Keycode key =
            random_.below(3) == 0
                ? SDLK_a + random_.below(26)
                : pick<SDL_Keycode>({SDLK_UP,        SDLK_DOWN,   SDLK_LEFT,   SDLK_RIGHT,    SDLK_RIGHT,
                                     SDLK_DOWN,      SDLK_RETURN, SDLK_SPACE,  SDLK_TAB,      SDLK_ESCAPE,
                                     SDLK_BACKSPACE, SDLK_DELETE, SDLK_PAGEUP, SDLK_PAGEDOWN, SDLK_HOME,
                                     SDLK_MINUS,     SDLK_EQUALS, SDLK_F1,     SDLK_F2,       SDLK_F3,
                                     SDLK_F5,        SDLK_1,      SDLK_4,      SDLK_5,        SDLK_6});
        random_.below(3) == 0 ? player_.release(key)
                              : player_.hold(key, pick<unsigned>({0, 0, 0, 0, KMOD_CTRL, KMOD_SHIFT}));
    }

    void use_pointer() {
        const auto& widgets = player_.game().screens.top().form().widgets();
        if (!widgets.empty() && random_.below(3) == 0) {
            const Point centre = widgets[random_.next() % widgets.size()].rect.centre();
            for (const bool down : {true, false}) player_.pointer_button(centre, down);
        } else if (random_.below(8) == 0) {
            SDL_Event event{};
            event.wheel.type = SDL_MOUSEWHEEL;
            event.wheel.y = random_.between(-2, 2);
            player_.send(event);
        } else {
            player_.pointer_button({1.0 * random_.between(-20, 1100), 1.0 * random_.between(-20, 780)},
                                   random_.below(2) == 0, static_cast<Uint8>(random_.between(1, 3)));
        }
    }

    void use_finger() {
        const auto& widgets = player_.game().screens.top().form().widgets();
        if (!widgets.empty() && random_.below(3) == 0) {
            player_.tap(widgets[random_.next() % widgets.size()].rect.centre());
            return;
        }
        player_.finger(pick<Uint32>({SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERMOTION, SDL_FINGERUP, SDL_FINGERUP}),
                       {1.0 * random_.between(0, 1000), 1.0 * random_.between(0, 720)}, random_.between(1, 2));
    }

    void use_pad() {
        if (!pad_) pad_.emplace(player_);
        if (random_.below(50) == 0) {
            pad_.reset();
        } else if (random_.below(4) == 0) {
            pad_->lean({random_.between(-1, 1), random_.between(-1, 1)});
        } else {
            pad_->press(static_cast<SDL_GameControllerButton>(random_.below(SDL_CONTROLLER_BUTTON_MISC1)));
        }
    }

    /// Chance alone would seldom get to the later levels, or back to the title.
    void start_afresh() {
        Game& game = player_.game();
        game.screens.close_all();
        game.screens.push<TitleScreen>(game);
        const std::size_t level = random_.next() % game.campaign->pack.levels.size();
        const int roll = random_.below(8);
        if (roll < 2) game.screens.push<PlayScreen>(game, Session::of_pack(game.campaign, level));
        if (roll == 2) open_editor(game, Draft::of_level(game.campaign->pack.levels[level]));
        if (roll == 3) game.screens.push<ClosingScreen>(game, ending_of_pack(game, *game.classic));
        if (roll == 4) game.screens.push<FarmScreen>(game, game.campaign);
        if (roll == 5)
            game.screens.push<RoutesScreen>(game, make_stage(game.campaign->pack.levels[0]), Theme::hedge, "");
        if (roll == 5) engine::set_clipboard_text(pick<const char*>({"LLDDRU", "(5,5) (3,5) (9,9)", "?"}));
    }

    const Scratch& scratch_;
    Player player_;
    engine::Random random_;
    std::array<std::string, 7> files_;
    std::optional<VirtualPad> pad_;
    std::set<std::type_index> seen_;
};

Seed from_environment(const char* name, Seed otherwise) {
    return std::getenv(name) == nullptr ? otherwise : std::stoull(std::getenv(name));
}

}  // namespace

TEST_CASE("a monkey breaks nothing, and what it saved opens without complaint", "[monkey]") {
    const Scratch scratch;
    SDL_setenv("HOME", scratch.path().c_str(), 1);
    {
        Monkey monkey(scratch, from_environment("GRANARY_MONKEY_SEED", 1));
        for (Seed left = from_environment("GRANARY_MONKEY_EVENTS", 4000); left > 0; --left) monkey.act();
        CHECK(monkey.kinds_of_screen_seen() >= 8);
    }
    CHECK(Progress(scratch.path()).take_notices().empty());
    CHECK(SettingsFile(scratch.path()).take_notices().empty());
    for (const PackLabel& label : Library(scratch.path()).labels()) CHECK(Library::open(label.path).file != nullptr);
}

}  // namespace granary
