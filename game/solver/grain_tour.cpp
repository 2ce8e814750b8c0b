#include "game/solver/grain_tour.hpp"

#include <map>

#include "game/solver/maze_field.hpp"
#include "game/solver/side/side_field.hpp"
#include "game/solver/side/side_search.hpp"
#include "game/solver/side/smoothing.hpp"
#include "game/solver/steps/step_search.hpp"
#include "game/solver/world_search.hpp"

namespace granary {
namespace {

/// The try that has taken the most grain so far.
struct BestHaul {
    int grain = -1;
    std::optional<Cell> left_lying;
};

/// Points to the next grain, and to the granary when there is none left. One more grain outweighs any distance.
class GrainHeuristic : public Heuristic {
public:
    /// Going by the nearest can leave grain behind a drop, so a side level is also tried from one end to the other.
    enum class Order : std::uint8_t { nearest, from_left, from_right };

    GrainHeuristic(const Stage& stage, Order order, const Budget& budget, BestHaul& best)
        : stage_(stage), order_(order), budget_(budget), best_(best) {
        for (const Tile tile : {Tile::grain, Tile::grain_box}) {
            for (const Cell cell : find_all(stage.map, tile)) grain_.push_back(cell);
        }
        std::erase_if(grain_, [&stage](Cell cell) { return is_power_up(stage.content_of(cell)); });
        std::stable_sort(grain_.begin(), grain_.end(),
                         [order](Cell a, Cell b) { return order == Order::from_right ? a.x > b.x : a.x < b.x; });
    }

    std::optional<int> ticks_from(const World& world) override {
        constexpr int ticks_for_a_grain = 10'000;
        constexpr std::size_t most_tiles_in_fields = 640'000;
        std::vector<std::size_t> wanted;
        for (std::size_t i = 0; i < grain_.size() && (order_ == Order::nearest || wanted.empty()); ++i) {
            if (!world.is_changed(grain_[i])) wanted.push_back(i);
        }
        if (world.grain > best_.grain)
            best_ = {world.grain, wanted.empty() ? std::nullopt : std::optional(grain_[wanted.front()])};
        if (fields_.size() * stage_.map.tiles().size() > most_tiles_in_fields && !fields_.contains(wanted))
            fields_.clear();
        std::unique_ptr<Heuristic>& field = fields_[wanted];
        if (!field) field = field_to(wanted);
        const auto ticks = field->ticks_from(world);
        return ticks ? std::optional(*ticks + (ticks_for_a_grain * (stage_.grain - world.grain))) : std::nullopt;
    }

private:
    std::unique_ptr<Heuristic> field_to(const std::vector<std::size_t>& wanted) const {
        std::vector<Cell> goals = wanted.empty() ? find_all(stage_.map, Tile::granary) : std::vector<Cell>();
        for (const std::size_t i : wanted) {
            goals.push_back(stage_.map[grain_[i]] == Tile::grain
                                ? grain_[i]
                                : stage_.map.area().nearest(grain_[i] + Direction::down));
        }
        if (stage_.view == View::side)
            return std::make_unique<SideField>(stage_, std::move(goals), SideField::Outlook::hopeful, budget_);
        return std::make_unique<MazeField>(stage_, goals, MazeField::Measure::ticks, budget_);
    }

    const Stage& stage_;
    Order order_;
    const Budget& budget_;
    BestHaul& best_;
    std::vector<Cell> grain_;
    std::map<std::vector<std::size_t>, std::unique_ptr<Heuristic>> fields_;
};

std::optional<Win> win_by_tour(const World& start, GrainHeuristic& tour, const Budget& turn, const Budget& whole) {
    constexpr Goal goal = Goal::win_with_all_grain;
    if (start.stage->view == View::maze) return search_for_win(start, goal, tour, turn).win;
    auto win = search_side(start, goal, tour, {}, turn).win;
    return win ? std::optional(smoothed(start, std::move(*win), goal, whole)) : std::nullopt;
}

std::optional<Recording> step_win_with_all_grain(const World& start, const Budget& budget) {
    for (const auto search : {search_steps, win_in_time}) {
        const auto moves = search(start, Goal::win_with_all_grain, budget).moves;
        if (!moves) break;
        auto played = played_moves(start, *moves, budget);
        if (played && has_reached(Goal::win_with_all_grain, played->second)) return std::move(played->first);
    }
    return std::nullopt;
}

}  // namespace

GrainSearch win_with_all_grain(const SharedStage& stage, const Budget& budget) {
    constexpr int most_grain = 10'000;
    constexpr std::int64_t first_turn = 4'000;  // in checks
    using Order = GrainHeuristic::Order;
    if (stage->is_step_puzzle()) return {step_win_with_all_grain(World(stage), budget), std::nullopt};
    const bool goes_left = find_first(stage->map, Tile::granary).value_or(Cell{}).x < stage->start.x;
    BestHaul best;
    // Each order gets a turn, then a longer one.
    for (std::int64_t checks = first_turn; stage->grain <= most_grain && budget.allows(0); checks *= 4) {
        bool was_cut_short = false;
        for (const Order order : {goes_left ? Order::from_right : Order::from_left, Order::nearest}) {
            if (order != Order::nearest && stage->view == View::maze) continue;
            std::int64_t left = checks;
            const Budget turn([&](int done) { return budget.allows(done) && --left > 0; });
            GrainHeuristic tour(*stage, order, turn, best);
            if (auto win = win_by_tour(World(stage), tour, turn, budget))
                return {std::move(win->recording), std::nullopt};
            was_cut_short = was_cut_short || left <= 0;
        }
        if (!was_cut_short) break;
    }
    return {std::nullopt, best.left_lying};
}

}  // namespace granary
