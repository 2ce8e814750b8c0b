
#include "engine/core/random.hpp"
#include "game/solver/search_space.hpp"
#include "game/world/maze/maze.hpp"
#include "game/world/maze/moves.hpp"

namespace granary {
namespace {

/// All that the step rules can change.
void add_pieces(engine::QuickHash& hash, const World& world) {
    const Pieces& pieces = world.pieces;
    for (const Places* const places : {&pieces.sacks, &pieces.baits}) {
        for (const Place place : places->all()) hash.add(place);
        hash.add(-1);
    }
    hash.add(place_of_cell(pieces.tom_target.value_or(Cell{}))).add(pieces.stored);
    hash.add(pieces.are_hurdles_swapped ? 1 : 0).add(pieces.carries_bait ? 1 : 0);
    for (const std::uint32_t place : world.stage->changeable)
        hash.add(static_cast<char>(world.tile_at(world.stage->map.cell_of(place))));
}

int trap_phase(const World& world) {
    return world.stage->census[Tile::trap] > 0 ? world.ticks % rules::kTrapPeriod : 0;
}

/// What a world's identity leaves out, so that there are fewer worlds to search.
enum class Forgets : std::uint8_t { nothing, which_clocks, the_time };

/// A*, from centre to centre. Unless every piece is timeless, it may wait, and the time is part of a world's identity.
class MazeSpace : public SearchSpace {
public:
    MazeSpace(const Stage& stage, Forgets forgets) : assumptions_(stage.assumptions), forgets_(forgets) {
        for (const Cell clock : find_all(stage.map, Tile::clock)) clocks_.push_back(stage.changeable_number(clock));
    }

    std::vector<Move> moves(const World& world) const override {
        if (world.stage->has_step_rules) return whole_moves(world);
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
        hash.add(cell.x).add(cell.y).add(world.keys).add(ticks_that_matter(world) / kWaitTicks);
        if (forgets_ == Forgets::which_clocks) {
            hash.add(world.ticks + world.ticks_left);
        } else {
            for (const std::size_t clock : clocks_) hash.add(world.changes.is_changed(clock) ? 1 : 0);
        }
        if (world.stage->has_step_rules) add_pieces(hash, world);
        world.actors.each([&](engine::Handle /*handle*/, const Actor& actor) {
            const Cell apart = actor.cell() - cell;
            if (engine::grid_length(apart) > kNearTiles) return;
            hash.add(apart.x).add(apart.y).add(static_cast<int>(actor.facing));
            if (const auto* const cat = std::get_if<Cat>(&actor.kind)) hash.add(static_cast<int>(cat->mood));
        });
        return hash.value();
    }

    std::int64_t rank(const World& world, int ticks_to_go) override {
        // The soonest home goes first or, where clocks are only counted, the least short of time. Of equals, the one
        // further on.
        const std::int64_t total =
            std::int64_t{ticks_to_go} + (forgets_ == Forgets::which_clocks ? -world.ticks_left : world.ticks);
        return (total * kRankOfATick) - std::min(world.ticks, kRankOfATick - 1);
    }

    bool is_exhaustive() const override { return assumptions_ == kStill && forgets_ == Forgets::nothing; }
    bool keeps_earliest() const override { return forgets_ != Forgets::nothing || is_exhaustive(); }

private:
    static constexpr int kWaitTicks = 10;
    static constexpr int kNearTiles = 4;
    static constexpr int kRankOfATick = 1 << 20;

    int ticks_that_matter(const World& world) const {
        if (assumptions_.is_timeless) return 0;
        return forgets_ == Forgets::the_time ? trap_phase(world) : world.ticks;
    }

    /// Only playing a move shows how long it takes.
    static std::vector<Move> whole_moves(const World& world) {
        using Whole = granary::Move;
        std::vector<Move> moves{{waiting(world), kWaitTicks}};
        if (world.pieces.carries_bait) moves.push_back({{Input::kFire}, 1});
        for (const Whole move : {Whole::right, Whole::down, Whole::left, Whole::up, Whole::wait}) {
            if (move == Whole::wait ? !world.stage->tom : !can_move(world, direction_of(move))) continue;
            World tried = world;
            moves.push_back({input_for(move), play_move(tried, move)});
        }
        return moves;
    }

    Assumptions assumptions_;
    Forgets forgets_;
    std::vector<std::size_t> clocks_;
};

/// All that a player can do at every tick, among cats and traps. The time is no part of a world's identity, since of
/// two that are otherwise alike the earlier is never the worse.
class TickSpace : public SearchSpace {
public:
    std::vector<Move> moves(const World& world) const override {
        std::vector<Move> moves{{waiting(world), 1}};
        for (const Direction direction : kDirections) {
            const bool can_go = world.mouse.is_centred()
                                    ? world.shape_at(world.mouse.cell() + direction) == engine::Shape::open
                                    : direction == opposite(world.mouse.facing);
            if (can_go) moves.push_back({{Input::key_of(direction)}, 1});
        }
        return moves;
    }

    std::uint64_t identity(const World& world) const override {
        engine::QuickHash hash;
        const auto add_body = [&hash](const Body& body) {
            hash.add(body.box.left()).add(body.box.top()).add(static_cast<int>(body.facing));
        };
        add_body(world.mouse);
        hash.add(place_of_cell(world.last_centre)).add(world.keys);
        hash.add(trap_phase(world));
        for (std::size_t number = 0; number < world.stage->changeable.size(); ++number) {
            if (world.stage->map.tiles()[world.stage->changeable[number]] == Tile::clock)
                hash.add(world.changes.is_changed(number) ? 1 : 0);
        }
        world.actors.each([&](engine::Handle /*handle*/, const Actor& actor) {
            const Cat& cat = std::get<Cat>(actor.kind);
            add_body(actor);
            hash.add(static_cast<int>(cat.mood))
                .add(cat.pause_ticks)
                .add(cat.is_alert() ? place_of_cell(cat.target) : 0);
        });
        return hash.value();
    }

    std::int64_t rank(const World& world, int /*ticks_to_go*/) override { return world.ticks; }
    bool is_exhaustive() const override { return true; }
};

}  // namespace

std::unique_ptr<SearchSpace> maze_space(const Stage& stage) {
    return std::make_unique<MazeSpace>(stage, Forgets::nothing);
}

std::unique_ptr<SearchSpace> second_maze_space(const World& start) {
    constexpr int most_roads = 150;
    const Stage& stage = *start.stage;
    const bool is_small = std::ssize(stage.map.tiles()) - stage.census[Tile::wall] <= most_roads;
    const bool has_only_cats = start.sleepers == 0 && stage.census.of(Role::creature) == stage.census[Tile::cat];
    const bool has_dangers = stage.census[Tile::cat] + stage.census[Tile::trap] > 0;
    if (is_small && has_dangers && has_only_cats && !stage.has_step_rules && stage.assumptions == kHazard)
        return std::make_unique<TickSpace>();
    if (stage.census[Tile::clock] > 1) return std::make_unique<MazeSpace>(stage, Forgets::which_clocks);
    if (stage.has_step_rules && !stage.assumptions.is_timeless)
        return std::make_unique<MazeSpace>(stage, Forgets::the_time);
    return nullptr;
}

}  // namespace granary
