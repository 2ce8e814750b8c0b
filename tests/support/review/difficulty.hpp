#pragma once

#include <optional>
#include <span>
#include <string>

#include "game/level/level.hpp"

// Estimates of how hard a level is, made by programs and not by people.
namespace granary {

struct Difficulty {
    static constexpr int kTries = 10;

    /// Of a puzzle: its fewest moves, and the positions that a plain breadth-first search sees before it wins.
    int moves = 0;
    std::size_t positions = 0;
    /// Of the imperfect player. There is none for a maze that has both pieces to push and things that move.
    std::optional<int> wins{};
    std::string ends{};  ///< how its attempts ended
};

Difficulty difficulty_of(const Level& level);

struct ChapterDifficulty {
    int positions = 0;  ///< the geometric mean over its puzzles
    int percent_won = 0;
};

ChapterDifficulty summary_of(std::span<const Difficulty> levels);

}  // namespace granary
