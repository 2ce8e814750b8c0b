#include "game/screens/controls.hpp"
#include "game/screens/play/play_screen.hpp"

namespace granary {
namespace {

/// From the editor, and back to it with one key.
class PlaytestMode : public PlayMode {
public:
    using PlayMode::PlayMode;

    bool handle(const InputEvent& event) override {
        if (!event.is_press(SDLK_F5) && !screen_.is_press_of_pause(event)) return false;
        screen_.leave();
        return true;
    }

    void add_to_hud(HudText& text) const override { text.subtitle = screen_.say("play.testing"); }
    std::vector<KeyHint> own_hints() const override {
        return {{label_of(game(), Control::pause), screen_.say("play.to-editor")}};
    }

    Choices pause_choices() override {
        Choices choices = PlayMode::pause_choices();
        remove_choice(choices, "edit");
        choices.back() = to_editor();
        return choices;
    }

    Choices end_choices() override {
        Choices choices = PlayMode::end_choices();
        remove_choice(choices, "leave");
        remove_choice(choices, "share");
        choices.insert(choices.begin(), to_editor());
        return choices;
    }

private:
    Choice to_editor() {
        return {"to-editor", {"play.to-editor"}, "icon-pencil", [this] { screen_.leave(); }, SDLK_F5};
    }
};

}  // namespace

std::unique_ptr<PlayMode> make_playtest_mode(PlayScreen& screen) { return std::make_unique<PlaytestMode>(screen); }

}  // namespace granary
