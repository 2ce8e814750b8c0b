#include "game/screens/play/session.hpp"

namespace granary {

Session Session::of_pack(SharedPackFile file, std::size_t index) {
    std::shared_ptr<const Pack> pack(file, &file->pack);
    const Mode mode = is_played_as_run(*pack) ? Mode::run : Mode::pack;
    return {mode, std::move(pack), std::move(file), index};
}

Session Session::of_level(Mode mode, Level level) {
    return {mode, std::make_shared<const Pack>(Pack{{}, {std::move(level)}})};
}

Session Session::watching(Recording recording) const {
    return {.mode = Mode::watch,
            .pack = pack,
            .file = file,
            .index = index,
            .first_seed = recording.seed.value_or(kDefaultSeed),
            .watched = std::move(recording)};
}

}  // namespace granary
