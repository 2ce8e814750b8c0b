#include "game/solver/side/side_solver.hpp"

#include "game/solver/side/jump_model.hpp"
#include "game/solver/side/side_field.hpp"
#include "game/solver/side/side_search.hpp"
#include "game/solver/side/smoothing.hpp"

namespace granary {
namespace {

using Outlook = SideField::Outlook;

constexpr std::int64_t kFirstPatience = 5'000;
constexpr std::array kNextMoveCosts{2, 1, 4, 3, 0};
constexpr int kHopefulMoveCost = 5;  // more, so that the two differ even where their fields agree
// In checks.
constexpr std::int64_t kTurnOfTheModel = 2'000;
constexpr std::int64_t kTurnForAQuickerWin = 40;

/// A short run is worth a thorough search for a quicker one.
Win polished(const World& start, Win win, SideField& field, const Budget& budget) {
    constexpr int short_run = 3 * rules::kTicksPerSecond;
    const Budget turn = budget.at_most(kTurnForAQuickerWin);
    while (win.end.ticks - start.ticks <= short_run) {
        const SideOptions thorough{.seeks_shells = false, .ticks_to_beat = win.end.ticks, .next_move_cost = 1};
        auto quicker = search_side(start, Goal::win, field, thorough, turn).win;
        if (!quicker) break;
        win = std::move(*quicker);
    }
    return smoothed(start, std::move(win), Goal::win, budget);
}

std::optional<Cell> dead_end_of(const World& world, const Budget& budget) {
    const Assumptions granted = world.stage->assumptions;
    if (world.has_started() || !granted.keeps_walls || !granted.keeps_jumps) return std::nullopt;
    const auto reach = JumpReach::of(*world.stage, budget.at_most(kTurnOfTheModel));
    return reach && !reach->has_granary ? std::optional(reach->furthest) : std::nullopt;
}

}  // namespace

/// The strict field is right about most levels, and the hopeful one about the rest. A search that is stuck is often
/// stuck on a bad moment, so each gives way to a new one, which plays a little differently and has more patience.
SideAnswer solve_side_from(const World& world, const Budget& budget) {
    const std::vector<Cell> granaries = find_all(world.stage->map, Tile::granary);
    SideField strict(*world.stage, granaries, Outlook::strict, budget);
    SideField hopeful(*world.stage, granaries, Outlook::hopeful, budget);
    bool has_strict_hope = strict.ticks_from(world).has_value();
    bool has_other_hope = true;
    Search last;
    const auto take_turn = [&](SideField& field, const SideOptions& options, bool& has_hope) {
        if (!has_hope || (last.shortfall && !budget.allows(0))) return false;
        Search search = search_side(world, Goal::win, field, options, budget);
        if (search.win) search.win = polished(world, std::move(*search.win), field, budget);
        if (search.shortfall && last.shortfall) merge(*search.shortfall, *last.shortfall);
        has_hope = !search.has_tried_all;
        last = std::move(search);
        return last.win.has_value();
    };

    SideOptions options{.patience = kFirstPatience};
    for (std::size_t round = 0; round == 0 || ((has_strict_hope || has_other_hope) && budget.allows(0)); ++round) {
        options.next_move_cost = kNextMoveCosts[round % kNextMoveCosts.size()];
        options.seeks_shells = false;
        if (take_turn(strict, options, has_strict_hope)) break;
        if (const auto dead_end = round == 0 ? dead_end_of(world, budget) : std::nullopt) return {{}, dead_end};
        options.seeks_shells = true;
        options.next_move_cost += kHopefulMoveCost;
        if (take_turn(hopeful, options, has_other_hope)) break;
        options.patience += options.patience / 2;
    }
    return {std::move(last)};
}

}  // namespace granary
