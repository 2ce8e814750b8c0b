#include "game/solver/side/side_moves.hpp"

#include "game/solver/search_space.hpp"
#include "game/world/side/motion.hpp"
#include "game/world/side/side.hpp"
#include "game/world/side/timber.hpp"

namespace granary {
namespace {

constexpr int kLeft = Input::key_of(Direction::left);
constexpr int kRight = Input::key_of(Direction::right);
constexpr int kUp = Input::key_of(Direction::up);
constexpr int kDown = Input::key_of(Direction::down);
constexpr int kMoveTicks = 4;
constexpr int kWaitTicks = 16;

// How near an actor must be, in tiles.
constexpr int kCompanyTiles = 7;  // to widen the choice of moves
constexpr int kTellingTiles = 8;  // to tell two worlds apart
constexpr int kCloseTiles = 2;    // for half a tile to do so
constexpr int kShellTiles = 12;   // for a shell to be of promise

bool is_near(const Body& actor, const Body& mouse, int tiles) {
    const Vec apart = actor.box.centre() - mouse.box.centre();
    return std::max(std::abs(apart.x), std::abs(apart.y)) < tiles * kTile;
}

bool comes_near(const LiftPath& path, Cell cell) {
    constexpr Cell margin{7, 7};
    const Area ends = Area::between(path.from, path.to);
    return Area{ends.first - margin, ends.last + margin + Cell{path.width - 1, 0}}.contains(cell);
}

bool has_company(const World& world) {
    bool found = false;
    world.actors.each([&](engine::Handle /*handle*/, const Actor& other) {
        found = found || (other.traits().touch != Touch::nothing && is_near(other, world.mouse, kCompanyTiles));
    });
    return found;
}

/// Whether a tile that the mouse could come to within a move is like that.
template <class Test>
bool is_at_hand(const World& world, const Test& test) {
    constexpr Vec reach{kMoveTicks * rules::kRunSpeed, kMoveTicks * rules::kTopFallSpeed};
    const Box& box = world.mouse.box;
    bool found = false;
    engine::cells_under(
        {box.corner - Vec{reach.x, 0}, box.size + Vec{2 * reach.x, world.mouse.is_grounded ? 1 : reach.y}})
        .each([&](Cell cell) { found = found || test(world.tile_at(cell)); });
    return found;
}

}  // namespace

bool is_near_lift(const World& world) {
    return std::any_of(world.stage->lifts.begin(), world.stage->lifts.end(),
                       [cell = world.mouse.cell()](const LiftPath& path) { return comes_near(path, cell); });
}

std::vector<Recording::Stretch> side_moves(const World& world, Fineness fineness) {
    const Body& mouse = world.mouse;
    const Runner& runner = world.runner;
    if (runner.burrowing > 0) return {{{}, runner.burrowing}};
    const int held = runner.held.keys;
    const bool is_in_company = has_company(world);
    const bool can_climb = is_at_hand(world, [](Tile tile) { return tile == Tile::ladder || tile == Tile::timber; });
    const bool can_go_down = runner.power != Power::small || is_at_hand(world, [](Tile tile) {
                                 return tile == Tile::ladder || is_burrow(tile) ||
                                        info(tile).shape_in(View::side) == engine::Shape::platform;
                             });
    const bool can_fire = runner.power == Power::fire && (held & Input::kFire) == 0 &&
                          (is_in_company || world.stage->census[Tile::lever] > 0);
    const bool is_rising = !mouse.is_grounded && mouse.velocity.y < rules::kApexSpeed;
    const bool jump_matters = is_rising || mouse.is_grounded || runner.ledge_grace > 0 || runner.cling.grace > 0 ||
                              can_climb || is_in_company;
    const int jump = is_rising ? held & Input::kJump : 0;
    const int onwards = mouse.sign() > 0 ? kRight : kLeft;
    const int across = held & (kLeft | kRight);
    const std::array ways = across == 0 ? std::array{0, onwards, onwards ^ kLeft ^ kRight}
                                        : std::array{onwards, 0, onwards ^ kLeft ^ kRight};
    const int upright = held & ((can_climb ? kUp : 0) | (can_go_down ? kDown : 0));

    const int move_ticks = kMoveTicks / static_cast<int>(fineness);
    std::vector<Recording::Stretch> moves;
    const auto add = [&](int keys, int ticks) {
        moves.push_back({keys == 0 ? SearchSpace::waiting(world) : Input{static_cast<std::uint8_t>(keys)}, ticks});
    };
    const auto add_with = [&](int more) {
        for (const int way : ways) {
            add(more | way | jump, move_ticks);
            if (jump_matters) add(more | way | (jump ^ Input::kJump), move_ticks);
        }
    };
    const bool is_on_floor = mouse.is_grounded || runner.is_climbing;
    if (is_on_floor && (is_near_lift(world) || is_in_company || world.changes.has_timers()) && across == 0)
        add(0, kWaitTicks);
    add_with(upright);
    if (upright != 0) add_with(0);
    if (can_climb && upright != kUp) add_with(kUp);
    if (can_go_down && upright != kDown) add_with(kDown);
    if (can_fire) add_with(Input::kFire);
    return moves;
}

std::uint64_t side_identity(const World& world, engine::QuickHash feats, Fineness fineness) {
    const Fixed place_grid = kTile / (5 * static_cast<int>(fineness));
    const Fixed speed_grid = 200 / static_cast<int>(fineness);
    const Body& mouse = world.mouse;
    const Runner& runner = world.runner;
    // On ice a move changes the speed by very little.
    const Fixed across_grid = world.stage->census[Tile::ice] > 0 && mouse.is_grounded ? speed_grid / 4 : speed_grid;
    feats.add(mouse.box.left() / place_grid).add(mouse.box.bottom() / place_grid);
    feats.add(engine::floor_div(mouse.velocity.x + (across_grid / 2), across_grid)).add(mouse.velocity.y / speed_grid);
    feats.add((mouse.is_grounded ? 1 : 0) | (runner.is_climbing ? 2 : 0) | (runner.burrowing > 0 ? 4 : 0) |
              (runner.has_burrowed ? 8 : 0) | (runner.held.keys & Input::kJump) | (runner.cling.is_holding ? 32 : 0) |
              (mouse.box.size.y << 6));
    feats.add(runner.cling.tiredness / (rules::kGripTicks / 2));
    if (world.changes.has_timers()) feats.add(world.ticks / kWaitTicks);
    for (const LiftPath& path : world.stage->lifts) {
        if (comes_near(path, mouse.cell())) feats.add(world.ticks % (2 * path.ticks) / kWaitTicks);
    }
    world.actors.each([&](engine::Handle /*handle*/, const Actor& other) {
        if (other.is<Lift>() || !is_near(other, mouse, kTellingTiles)) return;
        const Fixed grid = other.is<Shell>() || is_near(other, mouse, kCloseTiles) ? kTile / 2 : kTile;
        feats.add(other.box.left() / grid).add(other.box.top() / grid);
        feats.add((2 * static_cast<int>(other.kind.index())) + (other.velocity.x > 0 ? 1 : 0));
    });
    return feats.value();
}

int promise_of_shells(const World& world) {
    constexpr int at_rest = 50;
    constexpr int sliding = 100;
    const Census& census = world.stage->census;
    if (census[Tile::lever] == 0 && (census[Tile::crate] == 0 || world.runner.power != Power::small)) return 0;
    int ticks = 0;
    world.actors.each([&](engine::Handle /*handle*/, const Actor& other) {
        if (other.is<Shell>() && is_near(other, world.mouse, kShellTiles))
            ticks = std::max(ticks, other.velocity.x == 0 ? at_rest : sliding);
    });
    return ticks;
}

engine::QuickHash feats_of(const World& world, const std::vector<std::size_t>& crates) {
    engine::QuickHash hash;
    hash.add(world.keys + (8 * static_cast<int>(world.runner.power)) + (world.pieces.are_hurdles_swapped ? 32 : 0));
    hash.add(world.ticks + world.ticks_left);
    return hash.add(std::count_if(crates.begin(), crates.end(),
                                  [&](std::size_t crate) { return world.changes.is_changed(crate); }));
}

}  // namespace granary
