#include <chrono>

#include "game/screens/play/modes/series_mode.hpp"

namespace granary {
namespace {

/// New mazes one after another, with a running total.
class RunMode : public SeriesMode {
public:
    using SeriesMode::SeriesMode;

    void note_win() override {
        SeriesMode::note_win();
        is_assisted_ = is_assisted_ || attempt().is_assisted();
        if (!is_assisted_) game().progress.add_run(session().file->id(), with_this_level());
    }

    void add_to_hud(HudText& text) const override { text.score = run_.total; }

    void add_to_result(Result& result) const override {
        if (attempt().is_won()) result.total_before = run_.total;
    }

private:
    Run with_this_level() const {
        return {run_.started, run_.total + score_of(attempt().world_on_time()).total(), run_.levels + 1};
    }

    void go_on() override {
        run_ = with_this_level();
        SeriesMode::go_on();
    }

    Ending ending() const override {
        const std::vector<Run> runs = game().progress.runs(session().file->id());
        return {game().pack_name(*session().file), run_.total,
                is_assisted_ || runs.empty() ? screen_.say("result.assisted")
                                             : screen_.say("closing.best-run", {{"total", runs.front().total}})};
    }

    Run run_{std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1)};  // before this level
    bool is_assisted_ = false;
};

}  // namespace

std::unique_ptr<PlayMode> make_run_mode(PlayScreen& screen) { return std::make_unique<RunMode>(screen); }

}  // namespace granary
