#include "engine/core/sprite_list.hpp"

#include "engine/core/random.hpp"
#include "engine/core/sprite_grid.hpp"
#include "tests/support/testing.hpp"

namespace engine {

TEST_CASE("a stale handle finds nothing, even once its slot is reused") {
    SpriteList<int> list;
    const Handle old = list.add(1);
    list.remove(old);
    const Handle fresh = list.add(2);
    list.remove(old);
    CHECK(fresh.slot == old.slot);
    CHECK(list.find(old) == nullptr);
    CHECK(*list.find(fresh) == 2);
}

TEST_CASE("sprites can be added and removed while stepping, and keep their order") {
    SpriteList<int> list;
    list.add(1);
    const Handle second = list.add(2);
    list.add(3);
    std::vector<int> seen;
    const auto update = [&](Handle /*handle*/, int& sprite) {
        if (seen.empty()) {
            list.remove(second);
            for (int added = 4; added < 7; ++added) list.add(added);
        }
        seen.push_back(sprite);
    };
    list.step(update);
    list.step(update);
    CHECK(seen == std::vector{1, 3, 1, 3, 4, 5, 6});
}

TEST_CASE("the grid finds exactly the overlapping sprites") {
    struct Sprite {
        Box box;
    };
    Random random(3);
    const auto any_box = [&random] {
        return Box{{random.between(-9 * kTile, 9 * kTile), random.between(-9 * kTile, 9 * kTile)},
                   {random.between(1, 3 * kTile), random.between(1, 3 * kTile)}};
    };
    SpriteList<Sprite> list;
    for (int i = 0; i < 200; ++i) list.add({any_box()});
    const SpriteGrid grid(list);
    for (int i = 0; i < 100; ++i) {
        const Box box = any_box();
        std::vector<Handle> expected;
        list.each([&](Handle handle, const Sprite& sprite) {
            if (overlap(box, sprite.box)) expected.push_back(handle);
        });
        CHECK(grid.overlapping(box) == expected);
    }
}

}  // namespace engine
