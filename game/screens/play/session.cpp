#include "game/screens/play/session.hpp"

#include <algorithm>
#include <chrono>

#include "game/level/stage.hpp"

namespace granary {

Session Session::of_pack(SharedPackFile file, std::size_t index) {
    const auto& levels = file->pack.levels;
    const bool is_run = std::all_of(levels.begin(), levels.end(), std::mem_fn(&Level::is_new_each_play));
    std::shared_ptr<const Pack> pack(file, &file->pack);
    const auto now = std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
    return {is_run ? Mode::run : Mode::pack, std::move(pack), std::move(file), index, {now}};
}

Session Session::watching(Recording recording) const {
    return {.mode = Mode::watch,
            .pack = pack,
            .file = file,
            .index = index,
            .first_seed = recording.seed.value_or(kDefaultSeed),
            .watched = std::move(recording)};
}

void Session::record_win(Progress& progress, const Attempt& attempt) {
    is_run_assisted = is_run_assisted || attempt.is_assisted();
    granary::record_win(progress, *file, level(), attempt);
    if (mode == Mode::run && !is_run_assisted)
        progress.add_run(file->id(), {run.started, run.total + score_of(attempt.world()).total(), run.levels + 1});
}

Session Session::of_level(Mode mode, Level level) {
    return {mode, std::make_shared<const Pack>(Pack{{}, {std::move(level)}})};
}

}  // namespace granary
