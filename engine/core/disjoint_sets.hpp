#pragma once

#include <cstdint>
#include <numeric>
#include <vector>

namespace engine {

/// Union-find over the numbers below `count`.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : parents_(count) { std::iota(parents_.begin(), parents_.end(), 0U); }

    /// False if the two were joined already.
    bool join(std::size_t a, std::size_t b) {
        const std::uint32_t root_a = root(a);
        const std::uint32_t root_b = root(b);
        if (root_a == root_b) return false;
        parents_[std::max(root_a, root_b)] = std::min(root_a, root_b);
        return true;
    }

private:
    std::uint32_t root(std::size_t member) {
        while (parents_[member] != member) {
            parents_[member] = parents_[parents_[member]];
            member = parents_[member];
        }
        return parents_[member];
    }

    std::vector<std::uint32_t> parents_;
};

}  // namespace engine
