#include "game/files/recent_packs.hpp"

#include "game/level/message.hpp"
#include "game/level/words.hpp"

namespace granary {

std::vector<Path> RecentPacks::list() const {
    constexpr std::size_t most = 5;
    std::vector<Path> packs;
    try {
        const std::string text = read_file(path_);
        for (const std::string_view line : split_lines(text)) {
            if (packs.size() < most && !line.empty() && file_exists(path_from(line))) packs.push_back(path_from(line));
        }
    } catch (const Failure&) {
        return {};
    }
    return packs;
}

void RecentPacks::note(const Path& pack) const {
    std::string text = pack.empty() ? "" : pack.string() + "\n";
    for (const Path& other : list()) text += other == pack ? "" : other.string() + "\n";
    try {
        make_folder(path_.parent_path());
        write_file(path_, text);
    } catch (const Failure&) {
        return;
    }
}

}  // namespace granary
