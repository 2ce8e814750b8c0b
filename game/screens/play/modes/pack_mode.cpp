#include "game/campaign/scorecard.hpp"
#include "game/screens/journey/farm_screen.hpp"
#include "game/screens/journey/story_screen.hpp"
#include "game/screens/play/modes/series_mode.hpp"

namespace granary {
namespace {

/// Wins are recorded level by level, and earn medals.
class PackMode : public SeriesMode {
public:
    using SeriesMode::SeriesMode;

    void begin_level() override {
        SeriesMode::begin_level();
        game().last_played = session().index;
    }

    void note_win() override {
        best_before_ = best() == nullptr ? std::nullopt : std::optional(*best());
        const std::size_t paths_before = side_paths_open();
        SeriesMode::note_win();
        has_opened_path_ = side_paths_open() > paths_before;
    }

    void add_to_hud(HudText& text) const override {
        if (best() == nullptr || best()->format != session().level().format) return;
        text.score = best()->score;
        text.is_score_a_record = true;
    }

    void add_to_result(Result& result) const override {
        if (!attempt().is_won()) return;
        result.best_before = best_before_;
        if (has_opened_path_ && result.news.empty()) result.news = screen_.say("farm.path-opened");
        result.medals =
            medals_won(game().progress, session().file->id(), session().level(), fingerprint(session().level()));
    }

    Choices pause_choices() override { return leading_to_map(SeriesMode::pause_choices()); }
    Choices end_choices() override {
        const Choices choices = SeriesMode::end_choices();
        return attempt().is_won() && goes_back_to_map() ? choices : leading_to_map(choices);
    }

private:
    /// The last choice leaves the level, and says so if that is the way to the map.
    Choices leading_to_map(Choices choices) const {
        const auto& screens = game().screens.screens();
        const auto below = std::find_if(screens.rbegin(), screens.rend(), [this](const auto& screen) {
            return screen.get() != &screen_ && !screen->is_overlay();
        });
        if (below != screens.rend() && dynamic_cast<const FarmScreen*>(below->get()) != nullptr) {
            choices.back().label = {"play.map"};
            choices.back().icon = "icon-map";
        }
        return choices;
    }

    const Journey& journey() const { return session().file->journey; }

    std::size_t side_paths_open() const {
        if (!journey().open) return 0;
        const Scorecard scorecard(game().progress, *session().file);
        std::size_t count = 0;
        for (std::size_t level = 0; level < journey().stones.size(); ++level)
            count += journey().stones[level].medals > 0 && scorecard[level].is_open ? 1U : 0U;
        return count;
    }

    std::optional<std::size_t> next_level() const override {
        std::optional<std::size_t> next = journey().level_after(session().index);
        while (next && unplayable_reason(session().pack->levels[*next])) next = journey().level_after(*next);
        return next;
    }

    /// After a boss, at the end of a side path and before a lock, the player chooses the way.
    bool goes_back_to_map() const {
        const std::optional<std::size_t> next = next_level();
        if (!next) return !journey().is_on_main_road(session().index);
        return journey().stones[session().index].is_boss ||
               (journey().open && !Scorecard(game().progress, *session().file)[*next].is_open);
    }

    const char* next_label() const override { return goes_back_to_map() ? "play.to-map" : SeriesMode::next_label(); }

    void go_on() override {
        if (goes_back_to_map()) {
            screen_.leave();
            return;
        }
        const std::optional<std::size_t> next = next_level();
        SeriesMode::go_on();
        if (next) tell_story_before(game(), *session().file, *next);
        if (!next && journey().ending) game().screens.push<StoryScreen>(game(), *journey().ending);
    }

    /// Only where there are locks does a level need skipping.
    Choices own_choices() override {
        if (!journey().open || !next_level() || has_won()) return {};
        const auto skip = [this] {
            record_skip(game().progress, *session().file, session().level());
            go_on();
        };
        return {{"skip", {"play.skip"}, "icon-skip", skip}};
    }

    Ending ending() const override { return ending_of_pack(game(), *session().file); }

    std::optional<Record> best_before_;
    bool has_opened_path_ = false;
};

}  // namespace

std::unique_ptr<PlayMode> make_pack_mode(PlayScreen& screen) { return std::make_unique<PackMode>(screen); }

}  // namespace granary
