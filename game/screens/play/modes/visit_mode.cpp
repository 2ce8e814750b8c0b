#include "game/screens/play/modes/series_mode.hpp"
#include "game/screens/play/modes/social.hpp"

namespace granary {
namespace {

/// A pack that came in a message, and may not be installed.
class VisitMode : public SeriesMode {
public:
    using SeriesMode::SeriesMode;

    Choices end_choices() override {
        Choices choices = SeriesMode::end_choices();
        if (!next_level()) remove_choice(choices, "next");
        if (!session().visit->is_kept) {
            remove_choice(choices, "routes");
            const bool comes_first = attempt().is_won() && !next_level();
            choices.insert(comes_first ? choices.begin() : choices.end() - 1,
                           {"keep", {"friends.keep"}, "icon-save", session().keep, SDLK_UNKNOWN, false});
        }
        if (can_challenge(screen_) && !session().level().runs.empty()) {
            remove_choice(choices, "share");
            choices.insert(choices.begin() + (next_level() ? 1 : 0), reply_choice(screen_));
        }
        return choices;
    }

private:
    void add_to_result(Result& result) const override {
        if (attempt().is_won())
            result.medals = medals_won(game().progress, pack_id(), session().level(), fingerprint(session().level()));
    }

    Ending ending() const override { return {}; }
};

}  // namespace

std::unique_ptr<PlayMode> make_visit_mode(PlayScreen& screen) { return std::make_unique<VisitMode>(screen); }

}  // namespace granary
