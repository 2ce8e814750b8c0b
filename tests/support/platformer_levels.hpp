#pragma once

#include "engine/core/random.hpp"
#include "game/level/level.hpp"

namespace granary {

/// Lays a side level of 200x16 from left to right, in the manner of classic platformers, with 10 to 30 creatures.
class PlatformerMaker {
public:
    explicit PlatformerMaker(Seed seed) : random_(seed) {}

    Level make() {
        constexpr std::array parts{&PlatformerMaker::pit,     &PlatformerMaker::pipes,  &PlatformerMaker::boxes,
                                   &PlatformerMaker::pyramid, &PlatformerMaker::planks, &PlatformerMaker::hill,
                                   &PlatformerMaker::traps,   &PlatformerMaker::tunnel, &PlatformerMaker::cliff};
        floor(12);
        map_[{2, ground_ - 1}] = Tile::mouse;
        while (x_ < kWidth - 28) {
            (this->*parts[random_.next() % parts.size()])();
            floor(random_.between(2, 5));
        }
        floor(kWidth - x_);
        map_[{kWidth - 3, ground_ - 1}] = Tile::granary;
        for (int creatures = random_.between(10, 30); creatures > 0;) {
            const Cell cell{random_.between(14, kWidth - 8), random_.between(3, kHeight - 2)};
            if (map_[cell] != Tile::road || map_[cell + Direction::down] != Tile::wall) continue;
            map_[cell] = random_.below(5) == 0 ? Tile::ghost : Tile::turtle;
            --creatures;
        }
        Level level;
        level.view = View::side;
        level.seconds = 300;
        level.map = map_;
        return level;
    }

private:
    static constexpr int kWidth = 200;
    static constexpr int kHeight = 16;

    void fill(const Area& area, Tile tile) {
        area.within(map_.area()).each([&](Cell cell) { map_[cell] = tile; });
    }
    void floor(int length, int raised = 0) {
        fill({{x_, ground_ - raised}, {x_ + length - 1, kHeight - 1}}, Tile::wall);
        x_ += length;
    }

    void pit() { x_ += random_.between(2, 5); }
    void pipes() {
        floor(2, random_.between(2, 3));
        floor(random_.between(4, 7));
        floor(2, random_.between(2, 3));
    }
    void boxes() {
        for (int i = 1; i < 6; ++i) map_[{x_ + i, ground_ - 4}] = i % 2 == 0 ? Tile::grain_box : Tile::crate;
        if (random_.below(2) == 0)
            map_[{x_ + 3, ground_ - 1}] = random_.below(2) == 0 ? Tile::mushroom : Tile::fire_flower;
        floor(7);
    }
    void pyramid() {
        const int height = random_.between(3, 5);
        for (int step = 1; step <= height; ++step) floor(1, step);
        x_ += random_.between(0, 3);
        for (int step = height; step > 0; --step) floor(1, step);
    }
    void planks() {
        for (int count = random_.between(2, 3); count > 0; --count) {
            x_ += random_.between(2, 3);
            const int y = ground_ - random_.between(0, 2);
            fill({{x_, y}, {x_ + random_.between(0, 1), y}}, Tile::plank);
            x_ += 2;
        }
        x_ += 2;
    }
    void hill() {
        for (const int raised : {0, 1}) {
            map_[{x_, ground_ - raised - 1}] = Tile::rising;
            floor(1, raised);
        }
        floor(random_.between(2, 4), 2);
        for (const int raised : {1, 0}) {
            map_[{x_, ground_ - raised - 1}] = Tile::falling;
            floor(1, raised);
        }
    }
    void traps() {
        const int length = random_.between(1, 3);
        fill({{x_ + 1, ground_ - 1}, {x_ + length, ground_ - 1}}, Tile::trap);
        floor(length + 2);
    }
    void tunnel() {
        const int length = random_.between(5, 10);
        fill({{x_ + 1, 0}, {x_ + length, ground_ - 4}}, Tile::wall);
        floor(length + 2);
    }
    /// Up by a ladder, or down again.
    void cliff() {
        constexpr int height = 5;
        const bool goes_up = ground_ == kHeight - 2;
        if (goes_up) fill({{x_, ground_ - height}, {x_, ground_ - 1}}, Tile::ladder);
        floor(1);
        ground_ += goes_up ? -height : height;
    }

    engine::Random random_;
    Map map_{kWidth, kHeight, Tile::road};
    int x_ = 0;
    int ground_ = kHeight - 2;
};

}  // namespace granary
