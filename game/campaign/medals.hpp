#pragma once

#include <string>
#include <vector>

#include "game/files/progress.hpp"
#include "game/level/level.hpp"

namespace granary {

struct Medal {
    enum class Kind : std::uint8_t { finish, grain, par };

    Kind kind;
    bool is_earned;

    std::string name() const { return std::array{"finish", "grain", "par"}[static_cast<std::size_t>(kind)]; }
    std::string sprite() const { return is_earned ? "medal-" + name() : "medal-empty"; }
};

/// Those that the level offers. `record` may be null.
inline std::vector<Medal> medals_of(const Level& level, const Record* record, RewoundWins rewound = {}) {
    const bool is_clean = record != nullptr;
    std::vector<Medal> medals{{Medal::Kind::finish, is_clean || rewound.has_any}};
    if (has_grain(level))
        medals.push_back({Medal::Kind::grain, (is_clean && record->has_all_grain) || rewound.has_all_grain});
    if (level.par || level.par_moves)
        medals.push_back({Medal::Kind::par, is_clean && meets_par(level, record->ticks, record->moves)});
    return medals;
}

/// All that the player has earned on that level of the pack. A medal from the first campaign stays earned.
std::vector<Medal> medals_won(const Progress& progress, const std::string& pack, const Level& level,
                              const std::string& fingerprint);

}  // namespace granary
