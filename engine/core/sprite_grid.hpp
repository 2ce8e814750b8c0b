#pragma once

#include <vector>

#include "engine/core/geometry.hpp"
#include "engine/core/sprite_list.hpp"

namespace engine {

/// Finds a sprite's neighbours. It is a snapshot, made anew each tick, and its size follows the sprites, not the map.
class SpriteGrid {
public:
    /// `Sprite` has a member `box`.
    template <class Sprite>
    explicit SpriteGrid(const SpriteList<Sprite>& sprites) {
        sprites.each([this](Handle handle, const Sprite& sprite) { members_.push_back({handle, sprite.box}); });
        fill_buckets();
    }

    /// The sprites whose boxes overlap `box`, in the list's order.
    std::vector<Handle> overlapping(const Box& box) const;

private:
    struct Member {
        Handle handle;
        Box box;
    };

    void fill_buckets();
    std::size_t bucket_of(Cell cell) const;

    std::vector<Member> members_;
    std::vector<std::size_t> bucket_starts_;  // into `filed_`
    std::vector<std::size_t> filed_;          // members by bucket, once for each cell they cover
};

}  // namespace engine
