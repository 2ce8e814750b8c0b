#pragma once

#include <deque>
#include <vector>

#include "game/level/keywords.hpp"
#include "game/level/tiles.hpp"

namespace granary {

enum class SearchKind : std::uint8_t { depth_first, breadth_first, a_star };

constexpr auto keywords(SearchKind /*kind*/) {
    return std::to_array<std::string_view>({"depth-first", "breadth-first", "a-star"});
}

/// A textbook search over a floor plan, one step at a time, with all of its state on show.
/// It tries a tile's neighbours in the given order, which also settles ties for A*.
class SteppedSearch {
public:
    enum class Mark : std::uint8_t { fresh, waiting, visited, dead_end };
    enum class State : std::uint8_t { searching, found, exhausted };

    using Order = std::array<Direction, kDirections.size()>;

    struct Entry {
        Cell cell;
        int steps;             ///< from the start
        int estimate = 0;      ///< of those left; A* alone has one
        std::size_t turn = 0;  ///< how many entries were made before it
    };

    /// The map must outlive it.
    SteppedSearch(SearchKind kind, const Map& map, Cell start, const Order& order = kDirections);

    /// Depth-first goes one tile on or one back. The others visit one tile.
    void step();
    std::size_t steps_made() const { return steps_made_; }

    State state() const { return state_; }
    Cell current() const { return current_; }
    Mark mark(Cell cell) const { return tiles_[cell].mark; }
    int steps_to(Cell cell) const { return tiles_[cell].steps; }
    std::size_t visited() const { return visited_; }
    std::size_t agenda_size() const { return agenda_.size(); }
    /// The first few of the stack or the queue, the next to be taken first.
    std::vector<Entry> agenda(std::size_t most) const;
    /// From the start to the current tile.
    std::vector<Cell> path() const;

private:
    struct Note {
        int steps = 0;
        Mark mark = Mark::fresh;
        Direction arrival = Direction::right;
    };

    void visit(Cell cell);
    void reach(const Entry& from, Direction direction);
    void step_depth_first();
    void step_from_queue();
    int estimate(Cell cell) const;

    SearchKind kind_;
    const Map* map_;
    Order order_;
    Cell start_;
    Cell current_;
    TileMap<Note> tiles_;
    std::deque<Entry> agenda_;  // a stack, a queue or a heap
    std::vector<Area> goals_;
    std::size_t visited_ = 0;
    std::size_t steps_made_ = 0;
    std::size_t entries_made_ = 0;
    State state_ = State::searching;
};

}  // namespace granary
