#pragma once

#include <array>
#include <unordered_map>
#include <utility>

#include "game/level/budget.hpp"

namespace granary {

/// Freeing a large search takes a while too. This goes on asking the budget meanwhile, and doesn't mind the answer.
inline Pacer pacer_for_freeing(const Budget& budget) {
    return Pacer(Budget([budget](int /*done*/) {
        budget.allows(Budget::kAllDone);
        return true;
    }));
}

/// A number for each hash. It is in many parts, so that none takes long to grow or to free.
class SeenTable {
public:
    /// The number that is kept, and whether it is the one given.
    std::pair<int&, bool> find_or_add(std::uint64_t hash, int number) {
        const auto [entry, is_new] = parts_[hash % parts_.size()].try_emplace(hash, number);
        return {entry->second, is_new};
    }

    void clear(Pacer& pacer) {
        for (auto& part : parts_) pacer.allows(static_cast<int>(std::exchange(part, {}).size() / 2));
    }

private:
    std::array<std::unordered_map<std::uint64_t, int>, 256> parts_;
};

}  // namespace granary
