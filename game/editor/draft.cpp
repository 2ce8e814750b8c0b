#include "game/editor/draft.hpp"

#include "game/editor/new_levels.hpp"

namespace granary {

Draft Draft::blank(const Path& path) {
    Draft draft = of_level(starting_level());
    if (!path.empty()) draft.home.path = std::filesystem::absolute(path);
    return draft;
}

Draft Draft::of_file(SharedPackFile file, std::size_t level) {
    Home home = Home::holding(file->bytes(), file->path);
    return {file->pack, level, std::move(file), std::move(home)};
}

Draft Draft::copy_of(SharedPackFile file, std::size_t level) {
    Draft draft{file->pack, level, std::move(file)};
    draft.pack.details.id.clear();
    return draft;
}

Draft Draft::of_level(Level level) {
    level.origin.reset();
    level.runs.clear();
    Draft draft{{{}, {std::move(level)}}};
    set_format(draft.pack, kNewestFormat);
    return draft;
}

Draft Draft::of_recovery(std::shared_ptr<RecoverySlot> slot) {
    const SharedPackFile file = read_pack(slot->path());
    return {file->pack, 0, file, slot->home(), std::move(slot)};
}

}  // namespace granary
