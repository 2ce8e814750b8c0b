#include "engine/core/sprite_grid.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "engine/core/random.hpp"

namespace engine {

std::size_t SpriteGrid::bucket_of(Cell cell) const {
    const auto bits = (std::uint64_t{static_cast<std::uint32_t>(cell.x)} << 32U) | static_cast<std::uint32_t>(cell.y);
    return scramble(bits) & (bucket_starts_.size() - 2);
}

void SpriteGrid::fill_buckets() {
    bucket_starts_.assign(std::bit_ceil((members_.size() * 4) + 1) + 1, 0);
    for (const Member& member : members_) {
        cells_under(member.box).each([&](Cell cell) { ++bucket_starts_[bucket_of(cell)]; });
    }
    // Each count becomes its bucket's end, and filing moves it back to the start.
    std::partial_sum(bucket_starts_.begin(), bucket_starts_.end(), bucket_starts_.begin());
    filed_.resize(bucket_starts_.back());
    for (std::size_t i = 0; i < members_.size(); ++i) {
        cells_under(members_[i].box).each([&](Cell cell) { filed_[--bucket_starts_[bucket_of(cell)]] = i; });
    }
}

std::vector<Handle> SpriteGrid::overlapping(const Box& box) const {
    std::vector<std::size_t> found;
    cells_under(box).each([&](Cell cell) {
        const std::size_t bucket = bucket_of(cell);
        for (std::size_t i = bucket_starts_[bucket]; i < bucket_starts_[bucket + 1]; ++i) {
            if (overlap(members_[filed_[i]].box, box)) found.push_back(filed_[i]);
        }
    });
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());

    std::vector<Handle> handles;
    handles.reserve(found.size());
    for (const std::size_t member : found) handles.push_back(members_[member].handle);
    return handles;
}

}  // namespace engine
