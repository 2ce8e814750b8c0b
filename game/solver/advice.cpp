#include "game/solver/advice.hpp"

#include "game/solver/solve.hpp"
#include "game/solver/steps/marking.hpp"
#include "game/solver/steps/sack_field.hpp"
#include "game/solver/steps/step_search.hpp"

namespace granary {
namespace {

constexpr std::int64_t kChecksForACopy = 200;

bool has_object(const Level& level, Cell cell) {
    return std::any_of(level.objects.begin(), level.objects.end(),
                       [cell](const Object& object) { return object.at == cell; });
}

std::optional<std::size_t> fewest_moves_in(const Level& level, const Budget& budget) {
    if (unplayable_reason(level)) return std::nullopt;
    return fewest_moves(make_stage(level), budget.at_most(kChecksForACopy));
}

/// With what is of no use without it.
Level walled_up(Level level, Cell cell) {
    const Tile piece = std::exchange(level.map[cell], Tile::wall);
    const bool was_last_plate = is_plate(piece) && !find_first(level.map, piece);
    for (Tile& tile : level.map.tiles()) {
        if ((is_burrow(piece) && tile == piece) || (was_last_plate && tile == kGateTiles[letter_number(piece)]))
            tile = Tile::wall;
    }
    return level;
}

/// A wall can help where the piece didn't, so the win must hold in the real level too.
bool is_won_without(const Level& level, Cell cell, const Budget& budget) {
    const Level copy = walled_up(level, cell);
    if (unplayable_reason(copy) || !make_stage(copy)->is_step_puzzle()) {
        const auto way = unplayable_reason(copy) ? std::nullopt : shortest_way(*make_stage(copy), budget);
        const SharedStage stage = make_stage(level);
        return way && reaches(Goal::win, stage, recording_text(recording_of(*stage, *way)), budget) == true;
    }
    const auto moves = search_steps(World(make_stage(copy)), Goal::win, budget.at_most(kChecksForACopy)).moves;
    const auto played = moves ? played_moves(World(make_stage(level)), *moves, budget) : std::nullopt;
    return played && played->second.outcome == Outcome::won;
}

/// In a small level any tile may matter, and in a large one only a wall on the way can.
std::vector<Cell> cells_to_try(const Level& level, const Budget& budget) {
    constexpr std::size_t most = 400;
    std::vector<Cell> cells;
    if (level.map.tiles().size() <= most) {
        level.map.area().each([&](Cell cell) { cells.push_back(cell); });
        return cells;
    }
    const SharedStage stage = make_stage(level);
    const std::vector<Cell> way = way_of(stage, solve(stage, budget), budget).cells;
    for (std::size_t i = 0; i < way.size(); i += 1 + (way.size() / most)) cells.push_back(way[i]);
    return cells;
}

}  // namespace

std::vector<Cell> lost_squares(const Level& level) {
    const SharedStage stage = make_stage(level);
    const SackField field(*stage);
    std::vector<Cell> cells;
    if (field.wanted(0) == 0) return cells;
    stage->map.area().each([&](Cell cell) {
        if (stage->map[cell] != Tile::wall && field.is_dead(cell)) cells.push_back(cell);
    });
    return cells;
}

std::vector<Cell> spare_pieces(const Level& level, const Budget& budget) {
    constexpr std::array no_pieces{Tile::road,    Tile::wall,  Tile::mud,  Tile::mouse,
                                   Tile::granary, Tile::grain, Tile::clock};
    std::vector<Cell> cells;
    if (level.recipe || !make_stage(level)->is_step_puzzle()) return cells;
    for (std::size_t i = 0; i < level.map.tiles().size(); ++i) {
        const Cell cell = level.map.cell_of(i);
        const Tile tile = level.map[cell];
        if (std::find(no_pieces.begin(), no_pieces.end(), tile) != no_pieces.end()) continue;
        if (!budget.allows(0)) break;
        if (has_object(level, cell) || (is_plate(tile) && level.aim == Aim::plates)) continue;
        if (tile == Tile::tom) {
            Level without = level;
            without.map[cell] = Tile::road;
            const auto fewest = fewest_moves_in(level, budget);
            if (fewest && fewest == fewest_moves_in(without, budget)) cells.push_back(cell);
        } else if (is_won_without(level, cell, budget)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

std::vector<Hardening> hardenings(const Level& level, const Budget& budget) {
    constexpr std::size_t most_offers = 3;
    std::vector<Hardening> found;
    const auto before = level.recipe || level.view != View::maze ? std::nullopt : fewest_moves_in(level, budget);
    if (!before) return found;
    Level copy = level;
    for (const Cell cell : cells_to_try(level, budget)) {
        const Tile was = level.map[cell];
        if ((was != Tile::road && was != Tile::wall) || has_object(level, cell)) continue;
        if (!budget.allows(0)) break;
        copy.map[cell] = was == Tile::road ? Tile::wall : Tile::road;
        const auto after = fewest_moves_in(copy, budget);
        const bool is_among_best = after > before && (found.size() < most_offers || *after > found.back().fewest_moves);
        if (is_among_best && solve(make_stage(copy), budget.at_most(kChecksForACopy)).status == Status::winnable) {
            const auto shorter = std::find_if(found.begin(), found.end(),
                                              [&](const Hardening& other) { return other.fewest_moves < *after; });
            found.insert(shorter, {cell, copy.map[cell], *after});
            if (found.size() > most_offers) found.pop_back();
        }
        copy.map[cell] = was;
    }
    return found;
}

}  // namespace granary
