#include <rapidcheck.h>

#include "engine/core/random.hpp"
#include "engine/core/tile_map.hpp"
#include "engine/core/tile_sweep.hpp"
#include "tests/support/testing.hpp"

namespace engine {
namespace {

constexpr Fixed kFastest = 100 * kTile;

Fixed any_between(Fixed lowest, Fixed highest) { return *rc::gen::resize(100, rc::gen::inRange(lowest, highest + 1)); }

Vec any_size() { return {any_between(1, 2 * kTile), any_between(1, 2 * kTile)}; }

}  // namespace

TEST_CASE("a box at up to 100 tiles a tick never tunnels or ends inside a tile") {
    CHECK(rc::check([](std::uint64_t seed) {
        Random random(seed);
        TileMap<Shape> map(60, 60, Shape::open);
        for (Shape& shape : map.tiles()) {
            if (random.below(25) == 0) shape = static_cast<Shape>(random.between(1, 3));
        }
        const auto shapes = [&map](Cell cell) { return map.at_or(cell, Shape::solid); };
        Box box{{30 * kTile, 30 * kTile}, any_size()};
        cells_under(box).each([&map](Cell cell) { map[cell] = Shape::open; });

        for (int tick = 0; tick < 8; ++tick) {
            const Vec move{any_between(-kFastest, kFastest), any_between(-kFastest, kFastest)};
            const Travel travel = advance(box, move, shapes);
            RC_ASSERT(!overlaps_tiles(travel.box, shapes));
            // Two units thinner, since points on the way are rounded.
            const Vec gone = travel.box.corner - box.corner;
            for (std::int64_t part = 0; part < 300 && box.size.x > 4 && box.size.y > 4; ++part) {
                const Vec along{static_cast<Fixed>(gone.x * part / 300), static_cast<Fixed>(gone.y * part / 300)};
                if (overlaps_tiles({box.corner + along + Vec{2, 2}, box.size - Vec{4, 4}}, shapes))
                    RC_FAIL("tunnelled");
            }
            box = slide(box, move, shapes).box;
            RC_ASSERT(!overlaps_tiles(box, shapes));
        }
    }));
}

TEST_CASE("a wall one tile thick stops any box") {
    CHECK(rc::check([] {
        const auto shapes = [](Cell cell) { return cell.x == 5 ? Shape::solid : Shape::open; };
        const Box box{{any_between(0, 2 * kTile), 0}, any_size()};
        const Vec move{any_between(6 * kTile, kFastest), any_between(-kFastest, kFastest)};
        RC_ASSERT(slide(box, move, shapes).box.right() == 5 * kTile);
    }));
}

TEST_CASE("a box pressed against a floor or a wall slides over every seam") {
    CHECK(rc::check([] {
        const Vec size = any_size();
        const Fixed start = *rc::gen::element(0, -size.x, -size.y, any_between(0, kTile));
        const Fixed along = any_between(-kFastest, kFastest);
        const Fixed into = any_between(0, kFastest);

        const Box on_floor{{start, -size.y}, size};
        const auto floor = [](Cell cell) { return cell.y >= 0 ? Shape::solid : Shape::open; };
        RC_ASSERT(slide(on_floor, {along, into}, floor).box == on_floor.moved({along, 0}));

        const Box by_wall{{-size.x, start}, size};
        const auto wall = [](Cell cell) { return cell.x >= 0 ? Shape::solid : Shape::open; };
        RC_ASSERT(slide(by_wall, {into, along}, wall).box == by_wall.moved({0, along}));
    }));
}

TEST_CASE("contacts give the fraction of the move and the normal") {
    const Box box = box_of({0, 0});

    const auto head_on = sweep(box, {4 * kTile, 0}, box_of({5, 0}), {-4 * kTile, 0});
    REQUIRE(head_on);
    CHECK(head_on->time == Fraction{1, 2});
    CHECK(head_on->normal == Vec{-1, 0});
    CHECK_FALSE(sweep(box, {4 * kTile, 0}, box_of({2, 0}), {4 * kTile, 0}));

    const auto on_slope = sweep(box, {0, 4 * kTile}, Segment{{0, 4 * kTile}, {2 * kTile, 2 * kTile}});
    REQUIRE(on_slope);
    CHECK(on_slope->time == Fraction{1, 2});
    CHECK(on_slope->normal == Vec{-1, -1});

    CHECK(sweep(box, {0, 3 * kTile}, Cell{0, 2}, Shape::platform));
    CHECK_FALSE(sweep(box, {0, -3 * kTile}, Cell{0, -2}, Shape::platform));
}

}  // namespace engine
