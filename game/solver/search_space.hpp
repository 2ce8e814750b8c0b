#pragma once

#include <memory>
#include <vector>

#include "game/world/world.hpp"

namespace granary {

/// How a search plays a maze.
class SearchSpace {
public:
    using Move = Recording::Stretch;

    SearchSpace() = default;
    SearchSpace(const SearchSpace&) = delete;
    SearchSpace& operator=(const SearchSpace&) = delete;
    virtual ~SearchSpace() = default;

    virtual std::vector<Move> moves(const World& world) const = 0;
    /// Worlds of one identity count as the same.
    virtual std::uint64_t identity(const World& world) const = 0;
    /// The lowest goes first.
    virtual std::int64_t rank(const World& world, int ticks_to_go) = 0;
    /// Whether trying all its moves in vain proves that there is no win.
    virtual bool is_exhaustive() const { return false; }
    /// Whether a world that was seen is worth going on with when it is reached sooner.
    virtual bool keeps_earliest() const { return is_exhaustive(); }

    /// Opposite keys cancel, so this starts the clock without a move.
    static Input waiting(const World& world) {
        return {world.has_started()
                    ? std::uint8_t{0}
                    : static_cast<std::uint8_t>(Input::key_of(Direction::left) | Input::key_of(Direction::right))};
    }
};

std::unique_ptr<SearchSpace> maze_space(const Stage& stage);
/// One to try where that is slow. In a small maze with cats or traps it tries every tick. Elsewhere it forgets which of
/// many clocks were taken or, among puzzle pieces, the time. Null where none of these would help.
std::unique_ptr<SearchSpace> second_maze_space(const World& start);

}  // namespace granary
