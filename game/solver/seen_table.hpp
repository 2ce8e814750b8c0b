#pragma once

#include <array>
#include <utility>
#include <vector>

#include "engine/core/random.hpp"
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
    /// The number that is kept, until the next call, and whether it is the one given.
    std::pair<int&, bool> find_or_add(std::uint64_t hash, int number) {
        Part& part = parts_[hash % kParts];
        if (2 * part.size >= part.slots.size()) grow(part);
        Slot& slot = slot_for(part.slots, hash);
        const bool is_new = !slot.is_taken;
        if (is_new) {
            slot = {hash, number, true};
            ++part.size;
        }
        return {slot.number, is_new};
    }

    void clear(Pacer& pacer) {
        constexpr std::size_t slots_for_a_unit = 16;
        for (Part& part : parts_) pacer.allows(static_cast<int>(std::exchange(part, {}).size / slots_for_a_unit));
    }

private:
    static constexpr std::size_t kParts = 64;

    struct Slot {
        std::uint64_t hash = 0;
        int number = 0;
        bool is_taken = false;
    };
    struct Part {
        std::vector<Slot> slots;
        std::size_t size = 0;
    };

    static Slot& slot_for(std::vector<Slot>& slots, std::uint64_t hash) {
        const std::size_t mask = slots.size() - 1;
        auto at = static_cast<std::size_t>(engine::scramble(hash) & mask);
        while (slots[at].is_taken && slots[at].hash != hash) at = (at + 1) & mask;
        return slots[at];
    }

    static void grow(Part& part) {
        constexpr std::size_t least_slots = 16;
        std::vector<Slot> larger(std::max(least_slots, 2 * part.slots.size()));
        for (const Slot& slot : part.slots) {
            if (slot.is_taken) slot_for(larger, slot.hash) = slot;
        }
        part.slots = std::move(larger);
    }

    std::array<Part, kParts> parts_;
};

}  // namespace granary
