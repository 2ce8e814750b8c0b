#pragma once

#include <cstdint>
#include <vector>

#include "engine/media/image.hpp"

namespace granary {

/// A square picture at several sizes, so that far things don't shimmer. Each is half the side of the one before.
class Mipmap {
public:
    static constexpr int kLargest = 256;

    /// Reads one size, repeated in both directions. Places are in its pixels, and never negative.
    struct Sampler {
        const std::uint32_t* pixels;
        int side;

        std::uint32_t operator()(int x, int y) const { return pixels[place_of(x & (side - 1), y & (side - 1), side)]; }
    };

    explicit Mipmap(const engine::Image& largest) {
        constexpr int smallest = 8;
        engine::Image image = largest.stretched(kLargest, kLargest);
        for (int side = kLargest; side >= smallest; side /= 2, image = image.stretched(side, side)) {
            std::vector<std::uint32_t>& pixels = sizes_.emplace_back(place_of(0, side, side));
            for (int y = 0; y < side; ++y) {
                int x = 0;
                for (const std::uint32_t pixel : image.row(y)) pixels[place_of(x++, y, side)] = pixel;
            }
        }
    }

    Sampler for_side(double pixels) const {
        constexpr double oversampling = 1.2;
        std::size_t level = 0;
        while (level + 1 < sizes_.size() && (kLargest >> level) > pixels * oversampling) ++level;
        return {sizes_[level].data(), kLargest >> level};
    }

private:
    /// In blocks of four by four, a cache line each, since a ray crosses a picture in any direction.
    static std::size_t place_of(int x, int y, int side) {
        constexpr int block = 4;
        return static_cast<unsigned>(((y & ~(block - 1)) * (side + block)) + (x * block) + (y & (block - 1)));
    }

    std::vector<std::vector<std::uint32_t>> sizes_;
};

}  // namespace granary
