#include <rapidcheck.h>

#include "game/world/actors/moving.hpp"
#include "game/world/side/side.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

/// Floats at a steady velocity, through anything.
struct Raft : ActorKind {
    Traits own_traits;
    Traits traits(const Body& /*body*/) const { return own_traits; }
    static Fate step(Body& body, const Environment& /*world*/, Events& /*events*/) {
        body.box = body.box.moved(body.velocity);
        return Fate::stays;
    }
};

constexpr Traits kCarrier{.touch = Touch::nothing, .shape = engine::Shape::platform, .carries = true};
constexpr Traits kBlock{.touch = Touch::nothing, .shape = engine::Shape::solid};

SharedStage side_stage(std::string_view rows) {
    Level level = level_from(rows);
    level.view = View::side;
    return make_stage(level);
}

/// The real mouse and turtles, with rafts beside them.
struct RaftWorld {
    using RaftActor = BasicActor<Raft, Turtle, Shell>;

    explicit RaftWorld(SharedStage stage) : world(World(std::move(stage))) {}  // NOLINT(cppcoreguidelines-slicing)

    engine::Handle add_raft(Cell cell, Vec velocity, Traits traits) {
        const RaftActor raft{{engine::box_of(cell), Direction::right, velocity}, Raft{{}, traits}};
        list_if_solid(world.solids, raft);
        return actors.add(raft);
    }

    void play(int ticks, Input input = {}) {
        for (Events events; ticks > 0; --ticks) {
            move_runner(world, input, events);
            world.runner.held = input;
            move_actors(actors, world, events);
        }
    }

    Environment world;
    engine::SpriteList<RaftActor> actors;
};

constexpr std::string_view kHall = "G......... .......... .M........ .......... .......... ##########";

}  // namespace

TEST_CASE("a carrier takes its rider along in every direction") {
    const Vec velocity = GENERATE(Vec{100, 0}, Vec{-40, 0}, Vec{0, -100}, Vec{0, 100}, Vec{90, 90});
    RaftWorld hall(side_stage(kHall));
    const Vec start = hall.world.mouse.feet();
    hall.add_raft({1, 3}, velocity, kCarrier);
    hall.play(40);
    CHECK(hall.world.mouse.feet() == start + (velocity * 40));
    CHECK(hall.world.mouse.is_grounded);
}

TEST_CASE("a creature rides too") {
    RaftWorld hall(side_stage(kHall));
    hall.add_raft({5, 3}, {0, -100}, kCarrier);
    const engine::Handle turtle =
        hall.actors.add(RaftWorld::RaftActor::standing(Tile::turtle, {5, 2}, Direction::left));
    hall.play(10);
    CHECK(hall.actors.find(turtle)->box.bottom() == (3 * kTile) - 1000);
}

TEST_CASE("a solid that doesn't carry slides out from under the mouse") {
    RaftWorld hall(side_stage(kHall));
    const Fixed x = hall.world.mouse.feet().x;
    hall.add_raft({1, 3}, {200, 0}, kBlock);
    hall.play(60);
    CHECK(hall.world.mouse.feet() == Vec{x, 5 * kTile});
}

TEST_CASE("a solid stops the mouse and pushes it, and a platform does neither") {
    RaftWorld hall(side_stage("G......... ...M...... ##########"));
    const Input right{Input::key_of(Direction::right)};
    SECTION("stops") {
        hall.add_raft({5, 1}, {}, kBlock);
        hall.play(60, right);
        CHECK(hall.world.mouse.box.right() == 5 * kTile);
    }
    SECTION("pushes") {
        const engine::Handle raft = hall.add_raft({5, 1}, {-128, 0}, kBlock);
        hall.play(90);
        CHECK(hall.world.mouse.box.right() == hall.actors.find(raft)->box.left());
    }
    SECTION("platform") {
        hall.add_raft({5, 1}, {}, kCarrier);
        hall.play(60, right);
        CHECK(hall.world.mouse.cell().x > 6);
    }
}

TEST_CASE("no solid ever puts the mouse inside a wall") {
    CHECK(rc::check([](std::uint64_t seed) {
        engine::Random random(seed);
        RaftWorld barn(make_stage(random_level(random, View::side, 10, 8)));
        for (int raft = 0; raft < 12; ++raft) {
            barn.add_raft({random.below(10), random.below(8)}, {random.between(-200, 200), random.between(-200, 200)},
                          raft % 2 == 0 ? kCarrier : kBlock);
        }
        for (int tick = 0; tick < 200; ++tick) {
            barn.play(1, {static_cast<std::uint8_t>(engine::Random(seed + static_cast<unsigned>(tick / 9)).below(32))});
            RC_ASSERT(!engine::overlaps_tiles(barn.world.mouse.box, Terrain{barn.world}));
        }
    }));
}

TEST_CASE("a tile changes, changes back, and leaves a copy of the world alone") {
    World world(side_stage("M.B?G #####"));
    const World before = world;
    world.change_tile({2, 0}, Tile::ladder);
    world.change_tile({3, 0}, Tile::road);
    CHECK(world.tile_at({2, 0}) == Tile::ladder);
    CHECK(world.shape_at({3, 0}) == engine::Shape::open);
    CHECK(before.tile_at({2, 0}) == Tile::crate);
    world.restore_tile({2, 0});
    world.restore_tile({3, 0});
    CHECK(world == before);
}

TEST_CASE("a tile that is changed for a while comes back on time, but not round the mouse") {
    World world(side_stage("MB...G ######"));
    const auto play = [&](int ticks, std::uint8_t keys) {
        for (; ticks > 0; --ticks) step(world, {keys});
    };
    world.change_tile_for(30, {1, 0}, Tile::road);
    SECTION("on time") {
        play(29, Input::kFire);
        CHECK(world.tile_at({1, 0}) == Tile::road);
        play(1, 0);
    }
    SECTION("once the mouse has left") {
        play(10, Input::key_of(Direction::right));
        play(60, 0);
        CHECK(world.tile_at({1, 0}) == Tile::road);
        play(20, Input::key_of(Direction::right));
    }
    CHECK(world.tile_at({1, 0}) == Tile::crate);
}

}  // namespace granary
