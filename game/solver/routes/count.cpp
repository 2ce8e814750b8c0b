#include "game/solver/routes/count.hpp"

#include <boost/multiprecision/cpp_int.hpp>

#include "game/solver/routes/frontier_count.hpp"

namespace granary {

std::optional<std::string> count_routes(const Map& map, Cell start, const Budget& budget, std::size_t most_bytes) {
    const auto graph = RouteGraph::of(map, start, budget);
    if (!graph) return std::nullopt;
    const std::vector<Block> blocks = split_into_blocks(*graph);

    std::vector<VertexOrder> orders;
    double all_cost = 0;
    for (const Block& block : blocks) {
        orders.push_back(find_narrow_order(block, budget));
        if (orders.back().vertices.empty()) return std::nullopt;
        all_cost += orders.back().cost;
    }

    boost::multiprecision::cpp_int product = blocks.empty() ? 0 : 1;
    double cost_done = 0;
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        const Budget share([&](int thousandths) {
            return budget.allows(
                static_cast<int>(((Budget::kAllDone * cost_done) + (thousandths * orders[i].cost)) / all_cost));
        });
        const auto limbs = count_through(blocks[i], orders[i], share, most_bytes);
        if (!limbs) return std::nullopt;
        boost::multiprecision::cpp_int factor;
        import_bits(factor, limbs->rbegin(), limbs->rend());
        product *= factor;
        cost_done += orders[i].cost;
    }
    return product.str();
}

}  // namespace granary
