#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "game/level/budget.hpp"

namespace granary {

using Word = std::uint32_t;

/// States of so many words each, numbered in the order in which they came, each only once.
class StateStore {
public:
    /// Growing takes long once it is large, so it asks the pacer meanwhile.
    StateStore(std::size_t words, Pacer& pacer) : words_(words), pacer_(pacer), slots_(kFirstSlots) {}

    std::uint32_t size() const { return size_; }
    std::span<const Word> operator[](std::uint32_t number) const {
        return {&blocks_[number >> kBlockBits][(number & kInBlock) * words_], words_};
    }

    /// The state's number, and whether it is new.
    std::pair<std::uint32_t, bool> add(std::span<const Word> state) {
        const std::uint32_t hash = hash_of(state);
        const std::size_t mask = slots_.size() - 1;
        std::size_t at = hash & mask;
        for (; slots_[at].number != kFree; at = (at + 1) & mask) {
            if (slots_[at].hash == hash && std::equal(state.begin(), state.end(), (*this)[slots_[at].number].begin()))
                return {slots_[at].number, false};
        }
        slots_[at] = {hash, size_};
        if ((size_ & kInBlock) == 0) blocks_.emplace_back();
        blocks_.back().insert(blocks_.back().end(), state.begin(), state.end());
        if (std::size_t{2} * ++size_ > slots_.size()) grow();
        return {size_ - 1, true};
    }

    /// How many states of that size fit in so much memory, with what a search keeps beside each.
    static std::size_t capacity(std::size_t words, std::size_t bytes) {
        constexpr std::size_t beside_each = 64;
        return bytes / ((words * sizeof(Word)) + beside_each);
    }

private:
    static constexpr std::size_t kFirstSlots = 256;
    static constexpr std::uint32_t kFree = ~0U;
    static constexpr unsigned kBlockBits = 12;
    static constexpr std::uint32_t kInBlock = (1U << kBlockBits) - 1;

    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t number = kFree;
    };

    static std::uint32_t hash_of(std::span<const Word> state) {
        std::uint64_t hash = 0;
        for (const Word word : state) hash = (hash ^ (hash >> 29U) ^ word) * 0x9E3779B97F4A7C15U;
        return static_cast<std::uint32_t>(hash >> 32U);
    }

    void grow() {
        std::vector<Slot> larger(2 * slots_.size());
        const std::size_t mask = larger.size() - 1;
        for (const Slot slot : slots_) {
            if (slot.number == kFree) continue;
            pacer_.allows();
            std::size_t at = slot.hash & mask;
            while (larger[at].number != kFree) at = (at + 1) & mask;
            larger[at] = slot;
        }
        slots_ = std::move(larger);
    }

    std::size_t words_;
    Pacer& pacer_;
    std::vector<std::vector<Word>> blocks_;
    std::vector<Slot> slots_;
    std::uint32_t size_ = 0;
};

}  // namespace granary
