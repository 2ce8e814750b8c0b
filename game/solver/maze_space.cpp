#include <cstdlib>

#include "engine/core/random.hpp"
#include "game/solver/search_space.hpp"
#include "game/world/maze/maze.hpp"

namespace granary {
namespace {

/// A*, from centre to centre. Unless every piece is timeless, it may wait, and the time is part of a world's identity.
class MazeSpace : public SearchSpace {
public:
    explicit MazeSpace(const Stage& stage) : assumptions_(stage.assumptions) {
        for (const Cell clock : find_all(stage.map, Tile::clock)) clocks_.push_back(stage.changeable_number(clock));
    }

    std::vector<Move> moves(const World& world) const override {
        std::vector<Move> moves;
        const Cell cell = world.mouse.cell();
        for (const Direction direction : kDirections) {
            if (world.shape_at(cell + direction) != engine::Shape::open) continue;
            moves.push_back({{Input::key_of(direction)},
                             ticks_between(world.stage->map[cell], world.stage->map[cell + direction])});
        }
        if (!assumptions_.is_timeless) moves.push_back({waiting(world), kWaitTicks});
        return moves;
    }

    std::uint64_t identity(const World& world) const override {
        const Cell cell = world.mouse.cell();
        engine::QuickHash hash;
        hash.add(cell.x).add(cell.y).add(world.keys).add(assumptions_.is_timeless ? 0 : world.ticks / kWaitTicks);
        for (const std::size_t clock : clocks_) hash.add(world.changes.is_changed(clock) ? 1 : 0);
        world.actors.each([&](engine::Handle /*handle*/, const Actor& actor) {
            const Cell apart = actor.cell() - cell;
            if (engine::grid_length(apart) > kNearTiles) return;
            hash.add(apart.x).add(apart.y).add(static_cast<int>(actor.facing));
            if (const auto* const cat = std::get_if<Cat>(&actor.kind)) hash.add(static_cast<int>(cat->mood));
        });
        return hash.value();
    }

    std::optional<std::int64_t> rank(const World& world, int ticks_to_go) override {
        // Of equal totals, the one further on goes first.
        return ((std::int64_t{world.ticks} + ticks_to_go) << 20U) - std::min(world.ticks, (1 << 20) - 1);
    }

    bool is_exhaustive() const override { return assumptions_ == kStill; }

private:
    static constexpr int kWaitTicks = 10;
    static constexpr int kNearTiles = 4;

    Assumptions assumptions_;
    std::vector<std::size_t> clocks_;
};

}  // namespace

std::unique_ptr<SearchSpace> maze_space(const Stage& stage) { return std::make_unique<MazeSpace>(stage); }

}  // namespace granary
