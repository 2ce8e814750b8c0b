#include "game/screens/play/session.hpp"

#include <algorithm>

#include "game/level/stage.hpp"

namespace granary {

Session Session::of_pack(SharedPackFile file, std::size_t index) {
    const auto& levels = file->pack.levels;
    const bool is_run = std::all_of(levels.begin(), levels.end(), std::mem_fn(&Level::is_new_each_play));
    std::shared_ptr<const Pack> pack(file, &file->pack);
    return {is_run ? Mode::run : Mode::pack, std::move(pack), std::move(file), index};
}

Session Session::of_level(Mode mode, Level level) {
    return {mode, std::make_shared<const Pack>(Pack{{}, {std::move(level)}})};
}

std::optional<std::size_t> first_playable(const Pack& pack, std::size_t index) {
    for (; index < pack.levels.size(); ++index) {
        if (!unplayable_reason(pack.levels[index])) return index;
    }
    return std::nullopt;
}

}  // namespace granary
