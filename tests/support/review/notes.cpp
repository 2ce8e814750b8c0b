#include "tests/support/review/notes.hpp"

#include <sstream>

#include "game/level/stage.hpp"
#include "game/level/words.hpp"

namespace granary {

DesignNotes notes_on(const PackFile& file, std::size_t level) {
    constexpr std::string_view idea = "# Idea:";
    constexpr std::string_view features = "# Features:";
    DesignNotes notes;
    for (std::size_t start = file.source.line_start(file.tree.find("levels")->children[level].start); start > 0;) {
        start = file.source.line_start(start - 1);
        const std::string_view line = trim(file.source.rest_of_line(start));
        if (!line.starts_with('#')) break;
        if (line.starts_with(idea)) notes.idea = trim(line.substr(idea.size()));
        if (!line.starts_with(features)) continue;
        std::istringstream list{std::string(line.substr(features.size()))};
        for (std::string name; std::getline(list, name, ',');) {
            if (trim(name) != "none") notes.features.emplace_back(trim(name));
        }
    }
    return notes;
}

LevelKind kind_of(const Level& level) {
    if (level.view == View::side) return LevelKind::side;
    return make_stage(level)->is_step_puzzle() ? LevelKind::puzzle : LevelKind::race;
}

}  // namespace granary
