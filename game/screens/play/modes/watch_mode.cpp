#include "game/screens/play/play_screen.hpp"

namespace granary {
namespace {

/// A recording steers.
class WatchMode : public PlayMode {
public:
    using PlayMode::PlayMode;

    bool is_timed() const override { return !session().is_watched_untimed; }
    bool takes_keys() const override { return false; }
    std::optional<Input> input(Input /*keys*/) override { return playback_.next(); }
    void begin_attempt() override { playback_ = Playback(session().watched); }

    void add_to_hud(HudText& text) const override { text.subtitle = screen_.say("play.watching"); }
    void add_to_result(Result& result) const override { result.is_replay = true; }

    Choices pause_choices() override {
        Choices choices = PlayMode::pause_choices();
        remove_choice(choices, "edit");
        choices.back().label = {"play.leave"};
        return choices;
    }

    Choices end_choices() override {
        Choices choices = PlayMode::end_choices();
        remove_choice(choices, "watch");
        return choices;
    }

private:
    Playback playback_{{}};
};

}  // namespace

std::unique_ptr<PlayMode> make_watch_mode(PlayScreen& screen) { return std::make_unique<WatchMode>(screen); }

}  // namespace granary
