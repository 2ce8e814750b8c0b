#include "game/solver/steps/puzzle_maker.hpp"

#include <utility>

#include "engine/core/random.hpp"
#include "game/solver/steps/step_search.hpp"

namespace granary {
namespace {

/// The tiles that a kind of puzzle always has, and one that it may have any number of.
struct Kit {
    std::string_view fixed;
    std::string_view free;
};

constexpr std::array<Kit, keywords(PuzzleKind{}).size()> kKits{
    {{"T", ""}, {"SS", ""}, {"pP", ""}, {"", "___"}, {"l", "[]"}, {"", "%"}}};

/// Changes a level at random, and keeps each change that doesn't take its shortest win farther from the wanted length.
class PuzzleMaker {
public:
    PuzzleMaker(const PuzzleOrder& order, Seed seed, const Budget& budget)
        : order_(order), random_(seed), budget_(budget) {
        for (const PuzzleKind kind : order.kinds) {
            fixed_ += kKits[static_cast<std::size_t>(kind)].fixed;
            free_ += kKits[static_cast<std::size_t>(kind)].free;
        }
        level_.format = kFormat2;
        level_.seconds = kNoTimeLimit;
        if (order.kinds.contains(PuzzleKind::sacks))
            level_.need.sacks = order.kinds.contains(PuzzleKind::plates) ? 1 : 2;
        // Something must hold a plate down, and boards matter only to a mouse that has to come back.
        if (order.kinds.contains(PuzzleKind::plates) && fixed_.find_first_of("TS") == std::string::npos) fixed_ += 'S';
        if (order.kinds.size() == 1 && order.kinds.contains(PuzzleKind::boards)) {
            level_.need.grain = 4;
            fixed_.append(4, '*');
        }
    }

    std::optional<Level> make() {
        if (std::cmp_greater(fixed_.size() + 1, order_.width * order_.height)) return std::nullopt;
        while (budget_.allows(0)) {
            scatter();
            if (climb()) return finished();
        }
        return std::nullopt;
    }

private:
    static constexpr std::size_t kMostStates = 30'000;
    static constexpr int kNoWin = 0;
    static constexpr int kNotKnown = -1;

    Cell any_cell() {
        const int x = random_.below(order_.width);
        return {x, random_.below(order_.height)};
    }
    Tile any_free_tile() {
        return static_cast<Tile>(free_[static_cast<std::size_t>(random_.below(static_cast<int>(free_.size())))]);
    }
    bool is_fixed(Tile tile) const { return fixed_.find(static_cast<char>(tile)) != std::string::npos; }

    void scatter() {
        constexpr int one_in = 4;
        level_.map = Map(order_.width, order_.height, Tile::road);
        for (Tile& tile : level_.map.tiles()) {
            if (random_.below(one_in) == 0) tile = any_free_tile();
        }
        for (const char piece : fixed_) {
            Cell cell = any_cell();
            while (is_fixed(level_.map[cell])) cell = any_cell();
            level_.map[cell] = static_cast<Tile>(piece);
        }
    }

    void change() {
        const Cell cell = any_cell();
        Tile& tile = level_.map[cell];
        if (is_fixed(tile) || random_.below(4) == 0) {
            std::swap(tile, level_.map[any_cell()]);
        } else {
            tile = tile == Tile::road ? any_free_tile() : Tile::road;
        }
    }

    int shortest() const {
        if (unplayable_reason(level_)) return kNoWin;
        const StepSearch search = shortest_win(World(make_stage(level_)), Goal::win, kMostStates, budget_);
        return search.moves ? static_cast<int>(search.moves->size()) : search.proves_no_win ? kNoWin : kNotKnown;
    }

    int moves_off(int moves) const {
        if (moves <= kNoWin) return order_.most_moves + 1;
        return std::max({0, order_.least_moves - moves, moves - order_.most_moves});
    }

    bool climb() {
        constexpr int patience = 500;
        constexpr int tries_between_tidyings = 40;
        int moves = shortest();
        for (int since_gain = 0; since_gain < patience && budget_.allows(0); ++since_gain) {
            const Map before = level_.map;
            change();
            const int changed = level_.map == before ? moves : shortest();
            if (moves_off(changed) < moves_off(moves)) since_gain = 0;
            if (moves_off(changed) > moves_off(moves)) level_.map = before;
            if (moves_off(changed) <= moves_off(moves)) moves = changed;
            if (moves_off(moves) > 0 || since_gain % tries_between_tidyings != 0) continue;
            const Map untidy = level_.map;
            if (tidy(moves)) return budget_.allows(0);
            level_.map = untidy;
        }
        return false;
    }

    /// Takes out each tile that the length doesn't depend on. False if that leaves the order unmet.
    bool tidy(int moves) {
        for (bool has_removed = true; std::exchange(has_removed, false);) {
            for (const bool takes_walls : {false, true}) {
                for (Tile& tile : level_.map.tiles()) {
                    if (tile == Tile::road || (tile == Tile::wall) != takes_walls) continue;
                    const Tile was = std::exchange(tile, Tile::road);
                    const int without = shortest();
                    if (without == kNotKnown || (without == moves && is_fixed(was))) return false;
                    if (without != moves) tile = was;
                    has_removed = has_removed || without == moves;
                }
            }
        }
        return std::all_of(order_.kinds.begin(), order_.kinds.end(), [this](PuzzleKind kind) {
            const std::string_view free = kKits[static_cast<std::size_t>(kind)].free;
            return free.empty() || all_tiles_text(level_.map).find_first_of(free) != std::string_view::npos;
        });
    }

    std::optional<Level> finished() {
        const World start(make_stage(level_));
        const auto moves = shortest_win(start, Goal::win, kMostStates, budget_).moves;
        const auto played = moves ? played_moves(start, *moves, budget_) : std::nullopt;
        if (!played || played->second.outcome != Outcome::won) return std::nullopt;
        level_.proof = recording_text(played->first);
        level_.par_moves = static_cast<int>(moves->size());
        return level_;
    }

    const PuzzleOrder& order_;
    engine::Random random_;
    const Budget& budget_;
    std::string fixed_ = "MG";
    std::string free_ = "##";
    Level level_;
};

}  // namespace

std::optional<Level> make_puzzle(const PuzzleOrder& order, Seed seed, const Budget& budget) {
    return PuzzleMaker(order, seed, budget).make();
}

}  // namespace granary
