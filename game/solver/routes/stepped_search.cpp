#include "game/solver/routes/stepped_search.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

namespace granary {
namespace {

using Entry = SteppedSearch::Entry;

/// Of equal totals, the tile nearer the goal goes first, and then the one that was found first. No two entries tie, so
/// the list on show is the real order.
bool comes_later(const Entry& a, const Entry& b) {
    const auto key = [](const Entry& entry) {
        return std::tuple(entry.steps + entry.estimate, entry.estimate, entry.turn);
    };
    return key(a) > key(b);
}

/// Past a few granaries, one box round the rest keeps the estimate cheap and never too high.
std::vector<Area> goal_boxes(const Map& map) {
    constexpr std::size_t most = 16;
    std::vector<Area> boxes;
    map.area().each([&](Cell cell) {
        if (map[cell] != Tile::granary) return;
        if (boxes.size() < most) boxes.push_back({cell, cell});
        boxes.back() = enclosing(boxes.back(), {cell, cell});
    });
    return boxes;
}

}  // namespace

SteppedSearch::SteppedSearch(SearchKind kind, const Map& map, Cell start, const Order& order)
    : kind_(kind), map_(&map), order_(order), start_(start), current_(start), tiles_(map.width(), map.height(), {}) {
    if (kind == SearchKind::a_star) goals_ = goal_boxes(map);
    agenda_.push_back({start, 0, estimate(start)});
    tiles_[start].mark = Mark::waiting;
    if (kind == SearchKind::depth_first) visit(start);
}

int SteppedSearch::estimate(Cell cell) const {
    int least = goals_.empty() ? 0 : std::numeric_limits<int>::max();
    for (const Area& goal : goals_) {
        least = std::min(least, engine::grid_length(goal.nearest(cell) - cell));
    }
    return least;
}

void SteppedSearch::visit(Cell cell) {
    current_ = cell;
    tiles_[cell].mark = Mark::visited;
    ++visited_;
    if ((*map_)[cell] == Tile::granary) state_ = State::found;
}

void SteppedSearch::reach(const Entry& from, Direction direction) {
    const Cell cell = from.cell + direction;
    tiles_[cell] = {from.steps + 1, Mark::waiting, direction};
    agenda_.push_back({cell, from.steps + 1, estimate(cell), ++entries_made_});
    if (kind_ == SearchKind::a_star) std::push_heap(agenda_.begin(), agenda_.end(), comes_later);
}

void SteppedSearch::step_depth_first() {
    const Entry top = agenda_.back();
    for (const Direction direction : order_) {
        if (is_wall(*map_, top.cell + direction) || mark(top.cell + direction) != Mark::fresh) continue;
        reach(top, direction);
        visit(top.cell + direction);
        return;
    }
    tiles_[top.cell].mark = Mark::dead_end;
    agenda_.pop_back();
    if (!agenda_.empty()) current_ = agenda_.back().cell;
}

void SteppedSearch::step_from_queue() {
    const auto drop_first = [this] {
        if (kind_ != SearchKind::a_star) {
            agenda_.pop_front();
            return;
        }
        std::pop_heap(agenda_.begin(), agenda_.end(), comes_later);
        agenda_.pop_back();
    };
    const Entry first = agenda_.front();
    drop_first();
    visit(first.cell);
    for (const Direction direction : order_) {
        const Cell next = first.cell + direction;
        if (state_ == State::found || is_wall(*map_, next)) continue;
        if (mark(next) == Mark::fresh || (mark(next) == Mark::waiting && first.steps + 1 < steps_to(next)))
            reach(first, direction);
    }
    // A* leaves a tile's old entry behind when it finds a shorter way there.
    while (!agenda_.empty() && mark(agenda_.front().cell) == Mark::visited) drop_first();
}

void SteppedSearch::step() {
    if (state_ != State::searching) return;
    ++steps_made_;
    kind_ == SearchKind::depth_first ? step_depth_first() : step_from_queue();
    if (state_ == State::searching && agenda_.empty()) state_ = State::exhausted;
}

std::vector<Entry> SteppedSearch::agenda(std::size_t most) const {
    std::vector<Entry> first(std::min(most, agenda_.size()));
    if (kind_ == SearchKind::a_star) {
        std::partial_sort_copy(agenda_.begin(), agenda_.end(), first.begin(), first.end(),
                               [](const Entry& a, const Entry& b) { return comes_later(b, a); });
    } else if (kind_ == SearchKind::depth_first) {
        std::copy_n(agenda_.rbegin(), first.size(), first.begin());
    } else {
        std::copy_n(agenda_.begin(), first.size(), first.begin());
    }
    return first;
}

std::vector<Cell> SteppedSearch::path() const {
    std::vector<Cell> cells{current_};
    while (cells.back() != start_) cells.push_back(cells.back() + opposite(tiles_[cells.back()].arrival));
    std::reverse(cells.begin(), cells.end());
    return cells;
}

}  // namespace granary
