#include "game/solver/steps/step_search.hpp"

#include <deque>
#include <queue>

#include "game/level/limits.hpp"
#include "game/solver/maze_field.hpp"
#include "game/solver/steps/push_search.hpp"
#include "game/solver/steps/room_search.hpp"
#include "game/solver/steps/sack_field.hpp"
#include "game/solver/steps/yard.hpp"
#include "game/world/maze/moves.hpp"

namespace granary {
namespace {

/// Every move of every state, in one of three orders.
class MoveSearch {
public:
    MoveSearch(const World& world, Goal goal, bool counts_clocks, const Budget& budget)
        : world_(world),
          goal_(goal),
          yard_(world, {goal == Goal::win_with_all_grain, counts_clocks}),
          sacks_(*world.stage),
          has_short_moves_(world.stage->assumptions.keeps_pace && !world.stage->has_burrows()),
          pacer_(budget),
          seen_(yard_.state().size(), pacer_),
          room_(StateStore::capacity(yard_.state().size(), limits::kSearchBytes / 2)) {
        seen_.add(yard_.state());
    }

    /// A* by moves.
    StepSearch fewest_first(std::size_t most_states) {
        constexpr int done = -1;
        std::vector<int> fewest{0};
        std::vector<std::vector<std::uint32_t>> by_length{{0}};  // that a win through the state has at least
        for (std::size_t length = 0; length < by_length.size();) {
            if (by_length[length].empty()) {
                ++length;
                continue;
            }
            const std::uint32_t number = by_length[length].back();
            by_length[length].pop_back();
            const int moves = std::exchange(fewest[number], done);
            if (moves == done) continue;
            if (seen_.size() > most_states || !may_go_on()) return {};
            const auto queue = [&](std::uint32_t next, bool is_new, Origin origin) {
                if (!is_new && fewest[next] <= moves + 1) return;
                (is_new ? fewest.emplace_back() : fewest[next]) = moves + 1;
                origins_[next] = origin;
                const auto least = std::max(length, static_cast<std::size_t>(moves + 1 + least_moves_left()));
                if (least >= by_length.size()) by_length.resize(least + 1);
                by_length[least].push_back(next);
            };
            if (auto win = expand(number, queue)) return {std::move(win), true};
        }
        return exhausted();
    }

    /// The state that looks nearest to a win goes first.
    StepSearch greedy(const Budget& budget) {
        const Stage& stage = *yard_.stage;
        const MazeField field(stage, find_all(stage.map, Tile::granary), MazeField::Measure::steps, budget);
        const std::vector<Cell> grain = find_all(stage.map, Tile::grain);
        for (open_.emplace(0, 0); !open_.empty();) {
            if (!may_go_on()) return {};
            const auto queue = [&](std::uint32_t next, bool is_new, Origin /*origin*/) {
                if (is_new) open_.emplace(guess(field, grain), next);
            };
            if (auto moves = expand(take().second, queue)) return {std::move(moves)};
        }
        return exhausted();
    }

    /// Dijkstra's search by ticks. Of two ways to one state, the earlier is never the worse.
    StepSearch earliest_first() {
        std::deque<std::int64_t> arrivals{0};
        for (open_.emplace(0, 0); !open_.empty();) {
            if (!may_go_on()) return {};
            const auto [arrival, number] = take();
            if (arrival > arrivals[number]) continue;
            yard_.load(seen_[number]);
            ticks_allowed_ = world_.ticks_left + (std::int64_t{yard_.clocks_taken()} * rules::kClockTicks) - arrival;
            const auto queue = [&, start = arrival](std::uint32_t next, bool is_new, Origin origin) {
                const std::int64_t ticks = start + yard_.ticks();
                if (!is_new && ticks >= arrivals[next]) return;
                (is_new ? arrivals.emplace_back() : arrivals[next]) = ticks;
                origins_[next] = origin;
                open_.emplace(ticks, next);
            };
            if (auto moves = expand(number, queue)) return {std::move(moves)};
        }
        return exhausted();
    }

private:
    struct Origin {
        std::uint32_t state;
        Move move;
    };
    using Entry = std::pair<std::int64_t, std::uint32_t>;

    bool may_go_on() { return seen_.size() < room_ && pacer_.allows(2 + static_cast<int>(yard_.state().size() / 8)); }
    StepSearch exhausted() const { return {.proves_no_win = true, .states = seen_.size()}; }

    Entry take() {
        const Entry first = open_.top();
        open_.pop();
        return first;
    }

    /// The pushes that are still wanted, and the walk to the first. Ice and burrows make moves of many tiles.
    int least_moves_left() const {
        if (!has_short_moves_ || sacks_.wanted(yard_.sacks_stored()) == 0) return 1;
        int nearest = 2 * limits::kSide;
        for (const Place sack : yard_.sacks()) {
            if (sack != Yard::kNowhere)
                nearest = std::min(nearest, engine::grid_length(cell_of_place(sack) - yard_.mouse_cell()));
        }
        const int pushes = sacks_.pushes_left(yard_.sacks(), yard_.sacks_stored()).value_or(0);
        return pushes == 0 ? 1 : nearest - 1 + pushes;
    }

    bool is_hopeless(std::span<const Word> sacks_before) const {
        const auto sacks = yard_.sacks();
        if (sacks_.wanted(yard_.sacks_stored()) == 0 || std::equal(sacks.begin(), sacks.end(), sacks_before.begin()))
            return false;
        const auto moved = std::find_if(sacks.begin(), sacks.end(), [&](Place sack) {
            return sack != Yard::kNowhere && !std::binary_search(sacks_before.begin(), sacks_before.end(), sack);
        });
        return moved != sacks.end() && (!sacks_.pushes_left(sacks, yard_.sacks_stored()) ||
                                        sacks_.is_frozen_for_good(sacks, cell_of_place(*moved), yard_.sacks_stored()));
    }

    /// Calls `visit` for each state that follows, with the yard in it. Returns the moves if one wins.
    template <class Visit>
    std::optional<Moves> expand(std::uint32_t number, const Visit& visit) {
        yard_.load(seen_[number]);
        sacks_before_.assign(yard_.sacks().begin(), yard_.sacks().end());
        const int clocks = yard_.clocks_taken();
        for (const Move move : {Move::right, Move::down, Move::left, Move::up, Move::wait}) {
            const Yard::Result result = yard_.play(move);
            if (result == Yard::Result::blocked) continue;
            const bool is_in_time =
                yard_.ticks() < ticks_allowed_ + (std::int64_t{yard_.clocks_taken() - clocks} * rules::kClockTicks);
            if (result == Yard::Result::won && is_in_time &&
                (goal_ == Goal::win || yard_.grain_taken() == yard_.stage->grain))
                return moves_to({number, move});
            if (result == Yard::Result::goes_on && is_in_time && !is_hopeless(sacks_before_)) {
                const auto [next, is_new] = seen_.add(yard_.state());
                if (is_new) origins_.push_back({number, move});
                visit(next, is_new, Origin{number, move});
            }
            yard_.load(seen_[number]);
        }
        return std::nullopt;
    }

    Moves moves_to(Origin origin) const {
        Moves moves{origin.move};
        for (; origin.state != 0; origin = origins_[origin.state]) moves.push_back(origins_[origin.state].move);
        std::reverse(moves.begin(), moves.end());
        return moves;
    }

    std::int64_t guess(const MazeField& field, const std::vector<Cell>& grain) {
        constexpr std::int64_t a_push = 8;
        constexpr std::int64_t a_task = 1 << 12;
        const Stage& stage = *yard_.stage;
        const int grain_wanted =
            std::max(0, (goal_ == Goal::win ? stage.need.grain : stage.grain) - yard_.grain_taken());
        int walk =
            grain_wanted > 0 ? 2 * limits::kSide : field.distance(yard_.mouse_cell(), yard_.keys_held()).value_or(0);
        for (const Cell cell : grain_wanted > 0 ? std::span(grain) : std::span<const Cell>()) {
            if (yard_.tile_at(cell) == Tile::grain)
                walk = std::min(walk, engine::grid_length(cell - yard_.mouse_cell()));
        }
        pacer_.allows(grain_wanted > 0 ? static_cast<int>(grain.size() / 8) : 0);
        return (a_task * (grain_wanted + sacks_.wanted(yard_.sacks_stored()))) +
               (a_push * sacks_.pushes_left(yard_.sacks(), yard_.sacks_stored()).value_or(0)) + walk;
    }

    const World& world_;
    Goal goal_;
    Yard yard_;
    SackField sacks_;
    bool has_short_moves_;
    Pacer pacer_;
    StateStore seen_;
    std::size_t room_;
    std::deque<Origin> origins_{{}};
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
    std::vector<Place> sacks_before_;
    std::int64_t ticks_allowed_ = rules::kMostTicksLeft;  // for the next move
};

}  // namespace

StepSearch shortest_win(const World& world, Goal goal, std::size_t most_states, const Budget& budget) {
    constexpr std::size_t moves_in_a_push = 2;  // which costs several times as much
    if (!has_only_sacks(*world.stage)) return MoveSearch(world, goal, false, budget).fewest_first(most_states);
    auto in_room = search_room(world, most_states / moves_in_a_push, budget);
    return in_room ? std::move(*in_room)
                   : search_pushes(world, PushOrder::fewest_moves, most_states / moves_in_a_push, budget);
}

StepSearch search_steps(const World& world, Goal goal, const Budget& budget) {
    constexpr std::size_t quickly = 600'000;  // states, which a browser has room for too
    StepSearch first = shortest_win(world, goal, quickly, budget);
    if (first.moves || first.proves_no_win) return first;
    return has_only_sacks(*world.stage) ? search_pushes(world, PushOrder::nearest, SIZE_MAX, budget)
                                        : MoveSearch(world, goal, false, budget).greedy(budget);
}

StepSearch win_in_time(const World& world, Goal goal, const Budget& budget) {
    return MoveSearch(world, goal, true, budget).earliest_first();
}

std::optional<std::pair<Recording, World>> played_moves(World world, const Moves& moves, const Budget& budget) {
    Recording recording{world.stage->dealt_seed};
    Pacer pacer(budget);
    for (const Move move : moves) {
        const int ticks = play_move(world, move);
        if (!pacer.allows(ticks)) return std::nullopt;
        if (ticks > 0) recording.append(input_for(move), ticks);
    }
    return std::pair(std::move(recording), std::move(world));
}

}  // namespace granary
