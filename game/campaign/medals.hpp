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
inline std::vector<Medal> medals_of(const Level& level, const Record* record) {
    const bool is_won = record != nullptr;
    std::vector<Medal> medals{{Medal::Kind::finish, is_won}};
    if (has_tile(level, Tile::grain) || has_tile(level, Tile::grain_box))
        medals.push_back({Medal::Kind::grain, is_won && record->has_all_grain});
    if (level.par) medals.push_back({Medal::Kind::par, is_won && beats_par(level, record->ticks)});
    return medals;
}

}  // namespace granary
