#pragma once

#include <optional>
#include <set>

#include "game/level/budget.hpp"
#include "game/level/level.hpp"

namespace granary {

enum class PuzzleKind : std::uint8_t { tom, sacks, plates, ice, levers, boards };

constexpr auto keywords(PuzzleKind /*kind*/) {
    return std::to_array<std::string_view>({"tom", "sacks", "plates", "ice", "levers", "boards"});
}

struct PuzzleOrder {
    int width;
    int height;
    std::set<PuzzleKind> kinds;
    int least_moves;
    int most_moves;
};

/// A level, with its proof and par, whose shortest win has the wanted length and would have another without any one
/// of its pieces. A seed gives the same level on every machine. Nothing if the budget runs out first.
std::optional<Level> make_puzzle(const PuzzleOrder& order, Seed seed, const Budget& budget);

}  // namespace granary
