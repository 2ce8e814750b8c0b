#pragma once

#include <limits>
#include <vector>

#include "game/solver/routes/blocks.hpp"

namespace granary {

/// The widest frontier that a count can hold, beside the block's two ends.
inline constexpr std::size_t kWidestFrontier = 23;

/// An order in which to take a block's vertices. The frontier is the untaken neighbours of those taken.
struct VertexOrder {
    std::vector<Block::Vertex> vertices{};                  ///< empty where no order is narrow enough
    double cost = std::numeric_limits<double>::infinity();  ///< about how many states the count will handle
};

/// Beam searches, each guided by a sweep across the block, and widened while that costs less than it may save.
VertexOrder find_narrow_order(const Block& block, const Budget& budget);

}  // namespace granary
