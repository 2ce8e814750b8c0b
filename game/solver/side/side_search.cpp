#include "game/solver/side/side_search.hpp"

#include <deque>
#include <queue>

#include "game/level/limits.hpp"
#include "game/solver/seen_table.hpp"
#include "game/solver/side/side_moves.hpp"
#include "game/world/side/motion.hpp"

namespace granary {
namespace {

/// A world's moves are tried one at a time, and the first goes on as before. So the run changes keys only where it
/// must, as a person's does, and most moves are never tried. A tile grows dearer each time it is tried, which gets the
/// search out of the corners that the heuristic leads it into.
class SideSearch {
public:
    SideSearch(const World& start, Goal goal, Heuristic& heuristic, SideOptions options, const Budget& budget)
        : stage_(*start.stage),
          goal_(goal),
          heuristic_(heuristic),
          options_(options),
          fineness_(options.ticks_to_beat ? Fineness::fine : Fineness::coarse),
          pacer_(budget),
          reached_(stage_.map.width(), stage_.map.height(), 0) {
        for (const Cell crate : find_all(stage_.map, Tile::crate)) crates_.push_back(stage_.changeable_number(crate));
        nodes_.push_back({{}, 0, 0, std::make_unique<Open>(start)});
        queue_.emplace(0, 0);
        mark_reached(start);
    }

    Search run() {
        while (!queue_.empty() && bytes_ < limits::kSearchBytes) {
            if (++moves_in_vain_ > options_.patience) return failure(false);
            const auto [rank, negated] = queue_.top();
            const auto number = static_cast<std::size_t>(-negated);
            queue_.pop();
            Open& open = *nodes_[number].open;
            if (open.moves.empty()) open.moves = side_moves(open.world, fineness_);
            Recording::Stretch move = open.moves[open.tried++];
            const int cost = nodes_[number].cost + cost_of(move, open.world);
            const int ticks_before = open.world.ticks;
            World world = open.tried < open.moves.size() ? open.world : close(number);
            if (nodes_[number].open) queue_.emplace(rank + options_.next_move_cost, negated);

            if (!pacer_.allows(kWorkOfAMove) || !play_on(world, {&move, 1}, pacer_)) return failure(false);
            move.ticks = world.ticks - ticks_before;
            if (options_.ticks_to_beat && world.ticks >= *options_.ticks_to_beat) continue;
            if (has_reached(goal_, world)) {
                nodes_.push_back({move, number});
                return {Win{recording_to(nodes_.size() - 1), std::move(world)}};
            }
            consider(std::move(world), {move, number, cost});
        }
        return failure(true);
    }

    void clear(const Budget& budget) {
        Pacer pacer = pacer_for_freeing(budget);
        for (; !nodes_.empty(); nodes_.pop_back()) pacer.allows();
        earliest_.clear(pacer);
        tries_.clear(pacer);
    }

private:
    // In ticks.
    static constexpr int kTryCost = 2;
    static constexpr int kTriesToDearer = 32;  // so many make each further one dearer
    static constexpr int kKeyCost = 2;
    static constexpr int kTurnCost = 6;

    struct Open {
        explicit Open(World played) : world(std::move(played)) {}

        World world;
        std::vector<Recording::Stretch> moves;
        std::size_t tried = 0;
    };
    struct Node {
        Recording::Stretch move;
        std::size_t before;
        int cost = 0;
        std::unique_ptr<Open> open{};  // until all its moves are tried
    };
    /// A rank, and the node's number negated, so that of equals the newest goes first.
    using Entry = std::pair<std::int64_t, std::int64_t>;

    World close(std::size_t number) {
        const std::unique_ptr<Open> open = std::move(nodes_[number].open);
        bytes_ -= std::min(bytes_, open->world.bytes());
        return std::move(open->world);
    }

    /// Its time, and more for each key that goes down. Waiting for a lift is no fault.
    int cost_of(const Recording::Stretch& move, const World& world) const {
        const Input pressed{static_cast<std::uint8_t>(move.input.keys & ~world.runner.held.keys)};
        if (options_.ticks_to_beat) return move.ticks + std::popcount(pressed.keys);
        const bool turns = pressed.holds(opposite(world.mouse.facing)) && !move.input.holds(world.mouse.facing);
        const bool is_patient = move.input == Input{} && world.mouse.is_grounded && is_near_lift(world);
        return (is_patient ? move.ticks / 4 : move.ticks) + (kKeyCost * std::popcount(pressed.keys)) +
               (turns ? kTurnCost : 0);
    }

    /// To beat the win that it has. The heuristic is only a guess, so it gets the benefit of some doubt.
    bool is_too_late(int ticks, int ticks_to_go) const {
        constexpr int doubt = 10;
        return options_.ticks_to_beat && ticks + ticks_to_go - (ticks_to_go / 4) - doubt >= *options_.ticks_to_beat;
    }

    void mark_reached(const World& world) {
        engine::cells_under(world.mouse.box).within(reached_.area()).each([this](Cell cell) { reached_[cell] = 1; });
    }

    void consider(World world, Node node) {
        constexpr std::size_t beside_each = 200;  // bytes
        mark_reached(world);
        if (world.outcome != Outcome::unfinished || world.runner.coming_back > 0) return;
        const int promise = options_.seeks_shells ? promise_of_shells(world) : 0;
        engine::QuickHash feats = feats_of(world, crates_).add(promise);
        if (goal_ != Goal::win) feats.add(world.grain);
        const auto [earliest, is_new] = earliest_.find_or_add(side_identity(world, feats, fineness_), world.ticks);
        if (!is_new && (earliest <= world.ticks || !options_.ticks_to_beat)) return;
        earliest = world.ticks;

        const auto ticks_to_go = heuristic_.ticks_to_go(world);
        if (!ticks_to_go || is_too_late(world.ticks, *ticks_to_go)) return;
        if (*ticks_to_go < least_to_go_ && (world.mouse.is_grounded || world.runner.is_climbing)) {
            least_to_go_ = *ticks_to_go;
            furthest_ = nodes_.size();
            moves_in_vain_ = 0;
        }
        const Cell cell = cell_of_feet(world.mouse);
        const int tries =
            tries_.find_or_add(feats.add(cell.x).add((2 * cell.y) + (world.mouse.is_grounded ? 1 : 0)).value(), 0)
                .first++;
        const std::int64_t time_gained = world.ticks + world.ticks_left;
        const std::int64_t rank = options_.ticks_to_beat
                                      ? *ticks_to_go
                                      : (2 * std::int64_t{*ticks_to_go - promise}) - time_gained +
                                            (std::int64_t{tries} * (kTryCost + (tries / kTriesToDearer)));
        queue_.emplace(rank + node.cost, -std::ssize(nodes_));
        bytes_ += world.bytes() + beside_each;
        node.open = std::make_unique<Open>(std::move(world));
        nodes_.push_back(std::move(node));
    }

    Recording recording_to(std::size_t number) const {
        std::vector<Recording::Stretch> moves;
        for (; number != 0; number = nodes_[number].before) moves.push_back(nodes_[number].move);
        Recording recording;
        for (auto move = moves.rbegin(); move != moves.rend(); ++move) recording.extend(*move);
        return recording;
    }

    Search failure(bool has_tried_all) {
        return {.has_tried_all = has_tried_all,
                .shortfall = Shortfall{recording_to(furthest_), least_to_go_, std::move(reached_)}};
    }

    const Stage& stage_;
    Goal goal_;
    Heuristic& heuristic_;
    SideOptions options_;
    Fineness fineness_;
    Pacer pacer_;
    std::vector<std::size_t> crates_;
    std::deque<Node> nodes_;
    std::priority_queue<Entry, std::deque<Entry>, std::greater<>> queue_;
    SeenTable earliest_;
    SeenTable tries_;
    std::size_t bytes_ = 0;
    TileMap<std::uint8_t> reached_;
    int least_to_go_ = std::numeric_limits<int>::max();
    std::size_t furthest_ = 0;
    std::int64_t moves_in_vain_ = 0;  // since then
};

}  // namespace

Search search_side(const World& start, Goal goal, Heuristic& heuristic, SideOptions options, const Budget& budget) {
    SideSearch searcher(start, goal, heuristic, options, budget);
    Search search = searcher.run();
    searcher.clear(budget);
    return search;
}

}  // namespace granary
