#include "game/screens/play/modes/series_mode.hpp"

namespace granary {
namespace {

/// Wins are recorded level by level, and earn medals.
class PackMode : public SeriesMode {
public:
    using SeriesMode::SeriesMode;

    void note_win() override {
        best_before_ = best() == nullptr ? std::nullopt : std::optional(*best());
        SeriesMode::note_win();
    }

    void add_to_hud(HudText& text) const override {
        if (best() == nullptr || best()->format != session().level().format) return;
        text.score = best()->score;
        text.is_score_a_record = true;
    }

    void add_to_result(Result& result) const override {
        if (!attempt().is_won()) return;
        result.best_before = best_before_;
        result.medals = medals_of(session().level(), best(),
                                  game().progress.rewound_wins(session().file->id(), fingerprint(session().level())));
    }

private:
    /// Only the campaign has locks, so only there does a level need skipping.
    Choices own_choices() override {
        if (!game().is_campaign(*session().file) || !next_level() || has_won()) return {};
        const auto skip = [this] {
            record_skip(game().progress, *session().file, session().level());
            go_on();
        };
        return {{"skip", {"play.skip"}, "icon-skip", skip}};
    }

    Ending ending() const override { return ending_of_pack(game(), *session().file); }

    std::optional<Record> best_before_;
};

}  // namespace

std::unique_ptr<PlayMode> make_pack_mode(PlayScreen& screen) { return std::make_unique<PackMode>(screen); }

}  // namespace granary
