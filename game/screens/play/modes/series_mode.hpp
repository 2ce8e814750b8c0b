#pragma once

#include "game/screens/play/closing_screen.hpp"
#include "game/screens/play/play_screen.hpp"

namespace granary {

/// What a pack and a run share: one level after another, each with its record, and then an ending.
class SeriesMode : public PlayMode {
public:
    explicit SeriesMode(PlayScreen& screen) : PlayMode(screen) { tie_wins_to_ids(game().progress, *session().file); }

    const Record* best() const override { return game().progress.record(pack_id(), fingerprint_); }
    void begin_level() override { fingerprint_ = fingerprint(session().level()); }
    void note_win() override { record_win(game().progress, pack_id(), session().level(), attempt()); }

    Choices end_choices() override {
        Choices choices = PlayMode::end_choices();
        if (attempt().is_won())
            choices.insert(choices.begin(), {"next", {next_label()}, "icon-play", [this] { go_on(); }});
        return choices;
    }

protected:
    virtual std::optional<std::size_t> next_level() const {
        return first_playable(*session().pack, session().index + 1);
    }
    virtual const char* next_label() const { return next_level() ? "play.next" : "play.finish"; }
    std::string pack_id() const { return session().visit ? session().visit->pack_id : session().file->id(); }
    bool has_won() const override { return game().progress.has_won(pack_id(), fingerprint_, session().level().id); }
    virtual Ending ending() const = 0;

    virtual void go_on() {
        if (const auto next = next_level()) {
            screen_.start_level(*next);
            return;
        }
        screen_.leave();
        if (session().has_closing_screen) game().screens.push<ClosingScreen>(game(), ending());
    }

private:
    std::string fingerprint_;
};

}  // namespace granary
