#include <map>

#include "engine/core/random.hpp"
#include "game/solver/maze_field.hpp"
#include "game/view/hud.hpp"
#include "game/view/maze/maze_view.hpp"
#include "game/world/maze/maze.hpp"
#include "tests/support/imperfect_player.hpp"

namespace granary {
namespace {

constexpr int kReactionTicks = 15;

class Wanderer {
public:
    Wanderer(const SharedStage& stage, bool night, Seed seed)
        : world_(stage),
          known_(*stage),
          random_(seed),
          seen_(stage->map.width(), stage->map.height(), 0),
          risky_(seen_) {
        if (night) lantern_.emplace(world_);
        known_.map = {seen_.width(), seen_.height(), Tile::wall};
        for (const Cell trap : find_all(stage->map, Tile::trap)) risky_[trap] = 1;
        for (const Cell start : find_all(stage->map, Tile::cat)) {
            const Direction facing = Cat::first_facing(start, world_);
            for (const Direction way : {facing, opposite(facing)}) {
                for (Cell cell = start; world_.shape_at(cell) == engine::Shape::open && !is_burrow(stage->map[cell]);
                     cell = cell + way)
                    risky_[cell] = 1;
            }
        }
    }

    World play() {
        while (world_.outcome == Outcome::unfinished) {
            look();
            if (!field_ || field_->ticks_from(world_) == 0) plan();
            go();
        }
        return world_;
    }

private:
    struct Dash {
        Route route;
        int distance;
    };

    static void wait(World& world, int ticks) {
        constexpr Input both_ways{Input::key_of(Direction::left) | Input::key_of(Direction::right)};
        for (int tick = 0; tick < ticks; ++tick) step(world, both_ways);
    }

    static void run(World& world, const Route& route) {
        for (const Direction direction : route) {
            const Cell cell = world.mouse.cell();
            for (int left = ticks_between(world.stage->map[cell], world.stage->map[cell + direction]); left > 0; --left)
                step(world, {Input::key_of(direction)});
        }
    }

    void look() {
        const Map& map = world_.stage->map;
        const Cell reach = lantern_                                                 ? Cell{6, 6}
                           : MazeView::fits(map, {0, 0, 1280, 720 - kHudHeight}, 1) ? map.area().last
                                                                                    : Cell{12, 6};
        if (!lantern_ && reach == map.area().last && seen_[{0, 0}] != 0) return;
        if (lantern_) lantern_->follow(world_);
        Area{world_.mouse.cell() - reach, world_.mouse.cell() + reach}.within(map.area()).each([&](Cell cell) {
            if (seen_[cell] != 0 || (lantern_ && !lantern_->has_seen(cell))) return;
            seen_[cell] = 1;
            known_.map[cell] = map[cell];
            known_.map[known_.landing(cell)] = map[known_.landing(cell)];
            field_.reset();
        });
    }

    bool aim_at(const std::function<bool(Cell)>& is_goal) {
        std::vector<Cell> goals;
        known_.map.area().each([&](Cell cell) {
            if (known_.map[cell] != Tile::wall && !is_locked(known_.map[cell], world_.keys) && is_goal(cell))
                goals.push_back(cell);
        });
        return field_.emplace(known_, goals, MazeField::Measure::ticks, Budget::unlimited())
            .ticks_from(world_)
            .has_value();
    }

    /// The granary if there is time to spare, else a clock, else whatever is new.
    void plan() {
        const auto holds = [this](Tile tile) {
            return [this, tile](Cell cell) { return world_.tile_at(cell) == tile; };
        };
        if (aim_at(holds(Tile::granary)) && *field_->ticks_from(world_) * 2 < world_.ticks_left) return;
        if (aim_at(holds(Tile::clock)) || aim_at(holds(Tile::granary))) return;
        aim_at([this](Cell cell) {
            return info(world_.tile_at(cell)).role == Role::pickup ||
                   std::any_of(kDirections.begin(), kDirections.end(),
                               [&](Direction way) { return seen_.at_or(cell + way, 1) == 0; });
        });
    }

    /// The ways to each next tile where it is safe to stand, the most promising first.
    std::vector<Dash> dashes() const {
        std::vector<Dash> found;
        std::vector<std::pair<Cell, Route>> queue{{world_.mouse.cell(), {}}};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            for (const Direction way : kDirections) {
                auto [cell, route] = queue[next];
                if (world_.shape_at(cell + way) != engine::Shape::open) continue;
                cell = known_.landing(cell + way);
                route.push_back(way);
                if (risky_[cell] == 0) {
                    const auto passed = cells_along(world_.mouse.cell(), route);
                    int distance = field_->distance(cell, world_.keys).value_or(100'000);
                    if (std::any_of(passed.begin() + 1, passed.end(),
                                    [this](Cell on) { return field_->distance(on, world_.keys) == 0; }))
                        distance = 0;
                    found.push_back({route, distance + (static_cast<int>(route.size()) - 1) * 9});
                } else if (std::none_of(queue.begin(), queue.end(),
                                        [at = cell](const auto& entry) { return entry.first == at; })) {
                    queue.emplace_back(cell, route);
                }
            }
        }
        std::stable_sort(found.begin(), found.end(),
                         [](const Dash& a, const Dash& b) { return a.distance < b.distance; });
        return found;
    }

    bool looks_safe(const Route& route) const {
        for (const int late : {0, kReactionTicks}) {
            World imagined = world_;
            wait(imagined, late);
            run(imagined, route);
            if (imagined.outcome == Outcome::caught) return false;
        }
        return true;
    }

    void go() {
        const std::vector<Dash> options = dashes();
        const bool is_junction = options.size() > 2;
        if (is_junction && since_slip_ > 12 && random_.below(8) == 0) since_slip_ = -random_.between(1, 3);
        const int here = field_->ticks_from(world_).value_or(0);
        for (std::size_t i = 0; i < options.size(); ++i) {
            const Dash& dash = options[since_slip_ < 0 ? options.size() - 1 - i : i];
            const bool is_worth_it =
                since_slip_ < 0 ? dash.route.size() == 1 : dash.distance < here + (ticks_waited_ / 6);
            if (!is_worth_it || (dash.route.size() > 1 && !looks_safe(dash.route))) continue;
            if (dash.route.size() > 1) wait(world_, random_.between(kReactionTicks - 5, kReactionTicks + 3));
            if (dash.route.size() == 1 && is_junction && dash.route[0] != world_.mouse.facing)
                wait(world_, kReactionTicks);
            const std::pair before{world_.keys, world_.ticks + world_.ticks_left};
            run(world_, dash.route);
            if (before != std::pair{world_.keys, world_.ticks + world_.ticks_left}) field_.reset();
            ++since_slip_;
            ticks_waited_ = 0;
            return;
        }
        since_slip_ = std::max(since_slip_, 0);
        wait(world_, 5);
        ticks_waited_ += 5;
    }

    World world_;
    Stage known_;  // wall wherever it has not looked
    engine::Random random_;
    TileMap<std::uint8_t> seen_;
    TileMap<std::uint8_t> risky_;
    std::optional<Lantern> lantern_;
    std::optional<MazeField> field_;
    int since_slip_ = 0;  // in tiles; below zero while it goes wrong
    int ticks_waited_ = 0;
};

}  // namespace

World wander_through_maze(const SharedStage& stage, bool night, Seed seed) {
    return Wanderer(stage, night, seed).play();
}

}  // namespace granary
