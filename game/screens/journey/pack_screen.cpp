#include "game/screens/journey/pack_screen.hpp"

#include <utility>

#include "game/files/pack_store.hpp"
#include "game/screens/journey/story_screen.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/view/time_text.hpp"

namespace granary {

PackScreen::PackScreen(Game& game, SharedPackFile file)
    : GameScreen(game), file_(std::move(file)), scorecard_(game.progress, *file_) {
    tie_wins_to_ids(game.progress, *file_);
}

void PackScreen::resume() {
    is_resumed_ = true;
    scorecard_ = Scorecard(game().progress, *file_);
}

/// The editor may have saved the pack while this screen was covered.
bool PackScreen::work() {
    if (&game().screens.top() != this || !std::exchange(is_resumed_, false) || !has_changed_on_disk(*file_))
        return false;
    SharedPackFile saved = read_pack(file_->path);
    close();
    reopen(std::move(saved));
    return false;
}

void PackScreen::play(std::size_t level) {
    if (!scorecard_[level].is_open) {
        game().audio.play("refuse");
        game().toasts.show(what_opens(level));
        return;
    }
    game().screens.push<PlayScreen>(game(), Session::of_pack(file_, level));
    tell_story_before(game(), *file_, level);
}

std::string PackScreen::what_opens(std::size_t level) const {
    const Journey& journey = file_->journey;
    // The earliest thing that is in the way.
    std::optional<std::size_t> unpassed;
    int medals = 0;
    for (std::optional<std::size_t> at = level; at; at = journey.level_before(*at)) {
        medals = std::max(medals, journey.stones[*at].medals);
        if (!unpassed && scorecard_[*at].is_open && !scorecard_[*at].is_passed()) unpassed = at;
    }
    const int missing = medals - scorecard_.totals().medals;
    if (missing > 0 || !unpassed) return say("levels.needs-medals", {{"count", missing}});
    return say("levels.locked-text", {{"number", journey.label_of(*unpassed)}});
}

std::string PackScreen::standing_of(std::size_t level) const {
    const Scorecard::Entry& entry = scorecard_[level];
    if (entry.record != nullptr && file_->pack.levels[level].par_moves)
        return say("levels.best-moves", {{"score", entry.record->score}, {"count", entry.record->moves}});
    if (entry.record != nullptr)
        return say("levels.best", {{"score", entry.record->score}, {"seconds", stopwatch_text(entry.record->ticks)}});
    if (entry.has_changed) return say("levels.changed");
    if (entry.is_won) return say("levels.assisted");
    if (entry.is_skipped) return say("levels.skipped");
    return say(entry.is_open ? "levels.not-won" : "levels.locked");
}

}  // namespace granary
