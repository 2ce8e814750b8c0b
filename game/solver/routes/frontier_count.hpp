#pragma once

#include <optional>

#include "game/solver/routes/state_table.hpp"
#include "game/solver/routes/vertex_order.hpp"

namespace granary {

/// The routes through a block, by a dynamic programme of the Simpath family (Knuth, TAOCP 7.1.4).
/// Nothing if the budget or `most_bytes` ran out.
std::optional<Limbs> count_through(const Block& block, const VertexOrder& order, const Budget& budget,
                                   std::size_t most_bytes);

}  // namespace granary
