#include "game/solver/world_search.hpp"

#include <deque>
#include <map>
#include <unordered_map>

#include "engine/core/random.hpp"
#include "game/level/limits.hpp"
#include "game/solver/calm_run.hpp"
#include "game/solver/tactics.hpp"

namespace granary {
namespace {

class Searcher {
public:
    Searcher(const World& start, Compass& compass, bool wants_all_grain)
        : compass_(compass), tactics_(tactics_for(*start.stage)), wants_all_grain_(wants_all_grain) {
        open_.emplace(0, Open{start, 0});
    }

    Search run(const Budget& budget) {
        Pacer pacer(budget);
        while (!open_.empty()) {
            const Open here = std::move(open_.extract(open_.begin()).mapped());
            const auto crowd = static_cast<int>(here.world.actors.size());
            if (!pacer.allows(64 * (1 + crowd)) || bytes(here.world) > limits::kSearchBytes) return {};
            for (const Tactics::Move& move : tactics_->moves(here.world)) {
                if (try_move(here, move)) return {recording_to(steps_.size() - 1, here.world.stage->dealt_seed)};
            }
        }
        return {std::nullopt, tactics_->is_exhaustive() && budget.allows(1000)};
    }

private:
    struct Step {
        Tactics::Move move;
        std::size_t before;
    };
    struct Open {
        World world;
        std::size_t step;
    };

    /// Generously, as if every open world were like this one.
    std::size_t bytes(const World& world) const {
        constexpr std::size_t overhead = 160;
        return (open_.size() * world.bytes()) + (steps_.size() * overhead);
    }

    /// True if it wins.
    bool try_move(const Open& from, const Tactics::Move& move) {
        World world = from.world;
        for (int tick = 0; tick < move.ticks && world.outcome == Outcome::unfinished; ++tick) step(world, move.input);
        if (world.outcome == Outcome::won && (!wants_all_grain_ || world.grain == world.stage->grain)) {
            steps_.push_back({{move.input, world.ticks - from.world.ticks}, from.step});
            return true;
        }
        if (world.outcome != Outcome::unfinished) return false;

        const std::uint64_t identity = tactics_->identity(world) ^
                                       engine::scramble(wants_all_grain_ ? static_cast<std::uint64_t>(world.grain) : 0);
        const auto [seen, is_new] = earliest_.try_emplace(identity, world.ticks);
        if (!is_new && (seen->second <= world.ticks || !tactics_->is_exhaustive())) return false;
        seen->second = world.ticks;

        const auto ticks_to_go = compass_.ticks_from(world);
        if (const auto rank = ticks_to_go ? tactics_->rank(world, *ticks_to_go) : std::nullopt) {
            open_.emplace(*rank, Open{std::move(world), steps_.size()});
            steps_.push_back({move, from.step});
        }
        return false;
    }

    Recording recording_to(std::size_t step, std::optional<Seed> seed) const {
        std::vector<Tactics::Move> moves;
        for (; step != 0; step = steps_[step].before) moves.push_back(steps_[step].move);
        Recording recording{seed};
        for (auto move = moves.rbegin(); move != moves.rend(); ++move) recording.extend(*move);
        return recording;
    }

    Compass& compass_;
    std::unique_ptr<Tactics> tactics_;
    bool wants_all_grain_;
    std::multimap<std::int64_t, Open> open_;
    std::deque<Step> steps_{{}};
    std::unordered_map<std::uint64_t, int> earliest_;
};

}  // namespace

Search search_for_win(const World& start, Compass& compass, const Budget& budget, bool wants_all_grain) {
    Search search = Searcher(start, compass, wants_all_grain).run(budget);
    if (search.win && start.stage->view == View::side)
        search.win = without_idle_jumps(start, std::move(*search.win), wants_all_grain, budget);
    return search;
}

}  // namespace granary
