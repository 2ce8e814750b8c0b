#include "game/solver/world_search.hpp"

#include <deque>
#include <map>

#include "engine/core/random.hpp"
#include "game/level/limits.hpp"
#include "game/solver/search_space.hpp"
#include "game/solver/seen_table.hpp"

namespace granary {
namespace {

class Searcher {
public:
    Searcher(const World& start, Goal goal, Heuristic& heuristic, std::unique_ptr<SearchSpace> space)
        : goal_(goal), heuristic_(heuristic), space_(space ? std::move(space) : maze_space(*start.stage)) {
        open_.emplace(0, Open{start, 0});
    }

    Search run(const Budget& budget) {
        Pacer pacer(budget);
        while (!open_.empty()) {
            const Open here = std::move(open_.extract(open_.begin()).mapped());
            if (bytes(here.world) > limits::kSearchBytes) return {};
            for (const SearchSpace::Move& move : space_->moves(here.world)) {
                World world = here.world;
                if (!pacer.allows(kWorkOfAMove) || !play_on(world, {&move, 1}, pacer)) return {};
                if (!has_reached(goal_, world)) {
                    consider(std::move(world), {move, here.step});
                    continue;
                }
                steps_.push_back({{move.input, world.ticks - here.world.ticks}, here.step});
                return {Win{recording_to(steps_.size() - 1, world.stage->dealt_seed), std::move(world)}};
            }
        }
        return {std::nullopt, space_->is_exhaustive() && budget.allows(Budget::kAllDone)};
    }

    void clear(const Budget& budget) {
        Pacer pacer = pacer_for_freeing(budget);
        for (; !open_.empty(); open_.erase(open_.begin())) pacer.allows();
        earliest_.clear(pacer);
    }

private:
    struct Step {
        SearchSpace::Move move;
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

    void consider(World world, const Step& last) {
        if (world.outcome != Outcome::unfinished) return;
        const std::uint64_t identity =
            space_->identity(world) ^
            engine::scramble(goal_ == Goal::win ? 0 : static_cast<std::uint64_t>(world.grain));
        const auto [earliest, is_new] = earliest_.find_or_add(identity, world.ticks);
        if (!is_new && (earliest <= world.ticks || !space_->keeps_earliest())) return;
        earliest = world.ticks;

        const auto ticks_to_go = heuristic_.ticks_to_go(world);
        if (!ticks_to_go) return;
        const std::int64_t rank = space_->rank(world, *ticks_to_go);
        open_.emplace(rank, Open{std::move(world), steps_.size()});
        steps_.push_back(last);
    }

    Recording recording_to(std::size_t step, std::optional<Seed> seed) const {
        std::vector<SearchSpace::Move> moves;
        for (; step != 0; step = steps_[step].before) moves.push_back(steps_[step].move);
        Recording recording{seed};
        for (auto move = moves.rbegin(); move != moves.rend(); ++move) recording.extend(*move);
        return recording;
    }

    Goal goal_;
    Heuristic& heuristic_;
    std::unique_ptr<SearchSpace> space_;
    std::multimap<std::int64_t, Open> open_;
    std::deque<Step> steps_{{}};
    SeenTable earliest_;
};

}  // namespace

Search search_for_win(const World& start, Goal goal, Heuristic& heuristic, const Budget& budget,
                      std::unique_ptr<SearchSpace> space) {
    Searcher searcher(start, goal, heuristic, std::move(space));
    Search search = searcher.run(budget);
    searcher.clear(budget);
    return search;
}

}  // namespace granary
