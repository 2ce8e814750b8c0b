// Holds a pack to the campaign's rules, and prints each level's faults and each chapter's difficulty.
//     granary_survey PACK [LEVEL...]
#include <fmt/format.h>

#include "game/campaign/scorecard.hpp"
#include "game/files/values.hpp"
#include "tests/support/review/difficulty.hpp"
#include "tests/support/review/faults.hpp"
#include "tests/support/unhurried.hpp"

namespace granary {
namespace {

void print_line(const Level& level, const Difficulty& difficulty) {
    const auto seconds = [stage = make_stage(level)](const std::string& proof) {
        return static_cast<double>(replay(stage, parse_recording(proof)).ticks) / rules::kTicksPerSecond;
    };
    fmt::print("{} ({}): ", level.id, keyword(kind_of(level)));
    if (difficulty.positions > 0) {
        fmt::print("{} moves, {} positions", difficulty.moves, difficulty.positions);
    } else {
        fmt::print("proof {:.1f} s, all grain {:.1f} s", seconds(level.proof), seconds(level.grain_proof));
    }
    if (difficulty.wins) fmt::print("; won {} of {}{}", *difficulty.wins, Difficulty::kTries, difficulty.ends);
    fmt::print("\n");
}

bool survey(const PackFile& file, std::span<char*> wanted) {
    bool is_sound = true;
    for (const LevelRange& chapter : chapters_of(file.pack, file.pack.levels.size())) {
        std::vector<Difficulty> difficulties;
        for (std::size_t index = chapter.first; index < chapter.first + chapter.count; ++index) {
            const Level& level = file.pack.levels[index];
            if (!wanted.empty() && std::find(wanted.begin(), wanted.end(), level.id) == wanted.end()) continue;
            const DesignNotes notes = notes_on(file, index);
            print_line(level, difficulties.emplace_back(difficulty_of(level)));
            for (const Faults& faults : {medal_faults(level, notes, level.theme == Theme::hedge),
                                         search_faults(level, notes), rhythm_faults(level)}) {
                for (const std::string& fault : faults) fmt::print("    FAULT: {}\n", fault);
                is_sound = is_sound && faults.empty();
            }
            static_cast<void>(std::fflush(stdout));
        }
        if (difficulties.empty()) continue;
        const auto [positions, percent_won] = summary_of(difficulties);
        fmt::print("== {}: {} positions, {}% won\n", chapter_of(file.pack, chapter.first).in("en"), positions,
                   percent_won);
    }
    return is_sound;
}

}  // namespace
}  // namespace granary

int main(int count, char** arguments) try {
    if (count < 2) throw std::runtime_error("usage: granary_survey PACK [LEVEL...]");
    return granary::survey(*granary::read_pack(arguments[1]), {arguments + 2, arguments + count}) ? 0 : 1;
} catch (const std::exception& error) {
    static_cast<void>(std::fputs(error.what(), stderr));
    return 2;
}
