#include "game/solver/steps/marking.hpp"

#include <utility>

#include "game/solver/solve.hpp"
#include "game/solver/steps/step_search.hpp"
#include "game/solver/steps/yard.hpp"

namespace granary {
namespace {

class Marker {
public:
    Marker(const SharedStage& stage, std::optional<Notation> notation)
        : yard_(World(stage), {}), notation_(notation), mark_{.end = stage->start} {}

    Mark operator()(const Moves& moves) {
        for (const Move move : moves) {
            if (!play(move)) break;
        }
        return mark_;
    }

    Mark operator()(const std::vector<Cell>& cells) {
        const bool are_rows_first =
            !cells.empty() && Cell{cells.front().y, cells.front().x} == mark_.end && cells.front() != mark_.end;
        for (const Cell given : cells) {
            if (!go_to(notation_.value_or(Notation{are_rows_first}).cell_of(given))) break;
        }
        return mark_;
    }

private:
    bool play(Move move) {
        const Yard::Result result = yard_.play(move);
        if (result == Yard::Result::won) mark_.result = Mark::Result::won;
        if (result == Yard::Result::caught) mark_.result = Mark::Result::caught;
        if (result == Yard::Result::blocked) mark_.result = Mark::Result::blocked;
        if (result == Yard::Result::blocked || result == Yard::Result::caught)
            mark_.fault = {mark_.steps + 1, move, mark_.end,
                           move == Move::wait ? mark_.end : mark_.end + direction_of(move)};
        if (result != Yard::Result::blocked) {
            ++mark_.steps;
            mark_.trail.push_back(yard_.mouse_cell());
        }
        came_from_ = std::exchange(mark_.end, yard_.mouse_cell());
        return result == Yard::Result::goes_on;
    }

    bool go_to(Cell cell) {
        const Stage& stage = *yard_.stage;
        // A list may name each tile of a slide, and either end of a burrow.
        const auto has_arrived = [&] {
            return cell == mark_.end || (stage.map.contains(cell) && stage.landing(cell) == mark_.end);
        };
        if (stage.map.at_or(cell, Tile::wall) == Tile::ice && Area::between(came_from_, mark_.end).contains(cell) &&
            cell != came_from_)
            return true;
        while (!has_arrived()) {
            const Cell apart = cell - mark_.end;
            const Direction direction = apart.x > 0   ? Direction::right
                                        : apart.x < 0 ? Direction::left
                                        : apart.y > 0 ? Direction::down
                                                      : Direction::up;
            if (apart.x != 0 && apart.y != 0) {
                mark_.result = Mark::Result::blocked;
                mark_.fault = {mark_.steps + 1, std::nullopt, mark_.end, cell};
            }
            if (mark_.result == Mark::Result::blocked || !play(move_of(direction))) return false;
            if (Area::between(came_from_, mark_.end).contains(cell) || is_burrow(stage.map[mark_.end])) break;
        }
        return true;
    }

    Yard yard_;
    std::optional<Notation> notation_;
    Mark mark_;
    Cell came_from_ = mark_.end;
};

}  // namespace

Mark mark_answer(const SharedStage& stage, const Answer& answer, std::optional<Notation> notation) {
    return std::visit(Marker(stage, notation), answer);
}

std::optional<std::size_t> fewest_moves(const SharedStage& stage, const Budget& budget) {
    if (!stage->has_step_rules) {
        const auto way = shortest_way(*stage, budget);
        return way ? std::optional(way->size()) : std::nullopt;
    }
    const auto moves = shortest_win(World(stage), Goal::win, SIZE_MAX, budget).moves;
    return moves ? std::optional(moves->size()) : std::nullopt;
}

}  // namespace granary
