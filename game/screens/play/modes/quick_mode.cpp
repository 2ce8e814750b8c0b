#include "game/screens/play/modes/social.hpp"
#include "game/screens/play/play_screen.hpp"

namespace granary {
namespace {

/// One recipe, dealt again and again.
class QuickMode : public PlayMode {
public:
    using PlayMode::PlayMode;

    bool handle(const InputEvent& event) override {
        if (!screen_.is_press_of_free_key(event, SDLK_n)) return false;
        deal_another();
        return true;
    }

    std::vector<KeyHint> own_hints() const override {
        std::vector<KeyHint> hints = PlayMode::own_hints();
        if (!game().uses_pad) hints.insert(hints.begin(), {"N", screen_.say("play.another")});
        return hints;
    }

    Choices pause_choices() override {
        Choices choices = PlayMode::pause_choices();
        choices.insert(choices.end() - 1, share_choice(screen_));
        return choices;
    }

    Choices end_choices() override {
        Choices choices = PlayMode::end_choices();
        if (attempt().is_won()) std::swap(choices[0], choices[1]);
        return choices;
    }

private:
    void deal_another() {
        if (!session().play_another) {
            screen_.start_level(session().index);
            return;
        }
        screen_.leave();
        session().play_another();
    }
    Choices own_choices() override {
        return {{"another", {"play.another"}, "icon-dice", [this] { deal_another(); }, SDLK_n}};
    }
};

}  // namespace

std::unique_ptr<PlayMode> make_quick_mode(PlayScreen& screen) { return std::make_unique<QuickMode>(screen); }

}  // namespace granary
