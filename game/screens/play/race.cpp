#include "game/screens/play/race.hpp"

#include "game/level/words.hpp"
#include "game/view/time_text.hpp"

namespace granary {

Race::Race(Game& game, const Level& level, SharedStage stage, bool are_checked)
    : game_(&game), level_(&level), stage_(std::move(stage)), table_(table_of(game.progress, level, *stage_)) {
    if (!are_checked && !level.runs.empty())
        checking_ = game.jobs.start([level](const Budget& budget) { return check_runs({&level, 1}, budget); });
}

bool Race::work() {
    if (const std::optional<CheckedRuns> checked = take_if_done(checking_)) {
        take_in(*game_, *checked);
        table_ = table_of(game_->progress, *level_, *stage_);
        const std::optional<Record> own = own_;
        begin_attempt(own ? &*own : nullptr);
    }
    return checking_.has_value();
}

const FriendRun* Race::challenger() const {
    if (table_.empty()) return nullptr;
    if (level_->runs.empty()) return table_.data();
    const NamedRun sent =
        named_run(level_->runs.front().by, recording_in(level_->runs.front().recording).value_or(Recording{}));
    const auto sender = std::find_if(table_.begin(), table_.end(), [&sent](const FriendRun& run) {
        return run.by == sent.by && (!run.by.empty() || run.recording == sent.recording);
    });
    return sender == table_.end() ? table_.data() : &*sender;
}

void Race::begin_attempt(const Record* own) {
    own_ = own == nullptr ? std::nullopt : std::optional(*own);
    runners_.clear();
    const auto add = [this](const std::string& text, std::string name) {
        auto recording = runners_.size() < kMostRivals ? recording_in(text) : std::nullopt;
        if (recording) runners_.push_back({{stage_, std::move(*recording)}, std::move(name)});
    };
    // In a puzzle, a friend's run would give the answer away.
    if (const FriendRun* const first = stage_->is_step_puzzle() ? nullptr : challenger()) {
        add(first->recording, name_of_friend(*game_, first->by));
        for (const FriendRun& run : table_) {
            if (&run != first) add(run.recording, name_of_friend(*game_, run.by));
        }
    }
    if (own != nullptr && own->format <= kNewestFormat && !level_->is_new_each_play()) add(own->recording, "");
}

std::span<const RivalFigure> Race::figures_at(int tick) {
    figures_.clear();
    for (Runner& runner : runners_) {
        const bool shows = tick > 0 && (!runner.name.empty() || game_->settings->shows_rival);
        if (const Body* const body = shows ? runner.rival.at(tick) : nullptr) figures_.push_back({*body, runner.name});
    }
    return figures_;
}

void take_in(Game& game, const CheckedRuns& checked) {
    game.progress.add_friends(checked.winning);
    std::vector<std::string> names;
    names.reserve(checked.refused.size());
    for (const std::string& name : checked.refused) names.push_back(name_of_friend(game, name));
    if (!names.empty()) game.toasts.show(game.strings("friends.left-out", {{"names", short_list(names)}}));
}

std::string name_of_friend(const Game& game, const std::string& name) {
    return name.empty() ? game.strings("friends.nameless") : game.words(Text::plain(name));
}

std::string measure_text(const Game& game, const Stage& stage, int measure) {
    return stage.is_step_puzzle() ? game.strings("friends.moves", {{"count", measure}})
                                  : game.strings("daily.seconds", {{"seconds", stopwatch_text(measure)}});
}

}  // namespace granary
