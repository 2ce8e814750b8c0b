#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <span>
#include <vector>

#include "engine/core/budget.hpp"
#include "game/solver/routes/frontier_state.hpp"

namespace granary {

/// A big number, least significant part first.
using Limbs = std::vector<std::uint64_t>;

/// `sum` is at least as long as `term`, and has room for the result.
inline void add_limbs(std::span<std::uint64_t> sum, std::span<const std::uint64_t> term) {
    FrontierState::Bits carry = 0;
    for (std::size_t i = 0; i < sum.size(); ++i) {
        carry += FrontierState::Bits{sum[i]} + (i < term.size() ? term[i] : 0);
        sum[i] = static_cast<std::uint64_t>(carry);
        carry >>= 64U;
    }
}

/// States, each with the number of ways to it. A large table misses the cache at every look-up, so additions wait in a
/// short queue while their memory is fetched.
class StateTable {
public:
    /// Growing a large table takes long, so it asks the pacer meanwhile, but ends whatever the answer.
    explicit StateTable(engine::Pacer& pacer) : pacer_(&pacer) {}

    void reset(std::size_t expected_states, std::size_t limbs) {
        stride_ = kKeyWords + limbs;
        size_ = 0;
        clear_index(std::bit_ceil((2 * expected_states) + 16));
    }

    std::size_t size() const { return size_; }
    std::size_t limbs() const { return stride_ - kKeyWords; }
    std::size_t bytes() const {
        return (rows_.size() * sizeof(std::uint64_t)) + (index_.size() * sizeof(std::uint32_t));
    }

    FrontierState state(std::size_t row) const {
        FrontierState state;
        std::memcpy(&state.bits, &rows_[row * stride_], sizeof state.bits);
        return state;
    }
    std::span<const std::uint64_t> ways(std::size_t row) const {
        return {&rows_[(row * stride_) + kKeyWords], limbs()};
    }

    /// `ways` must live until `flush`.
    void add(FrontierState state, std::span<const std::uint64_t> ways) {
        const std::uint64_t hash = state.hash();
        __builtin_prefetch(&index_[hash & (index_.size() - 1)]);
        queue_[queued_++] = {state, ways, hash};
        if (queued_ == queue_.size()) flush();
    }

    void flush() {
        make_room();
        for (Addition& addition : std::span(queue_).first(queued_)) {
            addition.place = first_candidate(static_cast<std::size_t>(addition.hash), addition.hash);
            if (index_[addition.place] != 0) __builtin_prefetch(&rows_[row_at(addition.place) * stride_]);
        }
        for (const Addition& addition : std::span(queue_).first(queued_)) {
            std::size_t place = addition.place;
            while (index_[place] != 0 && state(row_at(place)).bits != addition.state.bits)
                place = first_candidate(place + 1, addition.hash);
            if (index_[place] == 0) {
                std::uint64_t* const row = &rows_[size_ * stride_];
                std::memcpy(row, &addition.state.bits, sizeof addition.state.bits);
                for (std::size_t i = 0; i < limbs(); ++i)
                    row[kKeyWords + i] = i < addition.ways.size() ? addition.ways[i] : 0;
                index_[place] = tag_of(addition.hash) | static_cast<std::uint32_t>(++size_);
            } else {
                add_limbs({&rows_[(row_at(place) * stride_) + kKeyWords], limbs()}, addition.ways);
            }
        }
        queued_ = 0;
    }

private:
    static constexpr std::size_t kKeyWords = 2;
    static constexpr std::uint32_t kRowBits = (1U << 27U) - 1;  // 3 GB of rows, far more than a count may take

    struct Addition {
        FrontierState state;
        std::span<const std::uint64_t> ways;
        std::uint64_t hash = 0;
        std::size_t place = 0;
    };

    static std::uint32_t tag_of(std::uint64_t hash) { return static_cast<std::uint32_t>(hash >> 32U) & ~kRowBits; }
    std::size_t row_at(std::size_t place) const { return (index_[place] & kRowBits) - 1; }

    /// From `start` on, the first place that is free or has the tag of `hash`.
    std::size_t first_candidate(std::size_t start, std::uint64_t hash) const {
        const std::size_t mask = index_.size() - 1;
        std::size_t place = start & mask;
        while (index_[place] != 0 && (index_[place] & ~kRowBits) != tag_of(hash)) place = (place + 1) & mask;
        return place;
    }

    template <class Work>
    void in_parts(std::size_t words, const Work& work) {
        constexpr std::size_t part = std::size_t{1} << 16U;
        for (std::size_t done = 0; done < words; done += part) {
            const std::size_t count = std::min(part, words - done);
            work(done, count);
            pacer_->allows(static_cast<int>(count / 16));
        }
    }

    void clear_index(std::size_t size) {
        index_.clear();
        index_.reserve(size);
        in_parts(size, [this](std::size_t done, std::size_t count) { index_.resize(done + count); });
    }

    void grow_rows(std::size_t size) {
        if (size > rows_.capacity()) {
            std::vector<std::uint64_t> larger;
            larger.reserve(std::max(size, 2 * rows_.size()));
            in_parts(rows_.size(), [&](std::size_t done, std::size_t count) {
                larger.insert(larger.end(), &rows_[done], &rows_[done] + count);
            });
            rows_ = std::move(larger);
        }
        rows_.resize(size);
    }

    void make_room() {
        const std::size_t most = size_ + queued_ + 1;
        if (rows_.size() < most * stride_) grow_rows((most + std::min<std::size_t>(most, 4096)) * stride_);
        if (3 * most <= 2 * index_.size()) return;
        clear_index(std::bit_ceil(3 * most));
        for (std::size_t row = 0; row < size_; ++row) {
            pacer_->allows();
            const std::uint64_t hash = state(row).hash();
            std::size_t place = hash & (index_.size() - 1);
            while (index_[place] != 0) place = (place + 1) & (index_.size() - 1);
            index_[place] = tag_of(hash) | static_cast<std::uint32_t>(row + 1);
        }
    }

    engine::Pacer* pacer_;
    std::vector<std::uint64_t> rows_;   // a state, then its ways
    std::vector<std::uint32_t> index_;  // open addressing: rows from 1, tagged with bits of their hash
    std::size_t stride_ = kKeyWords + 1;
    std::size_t size_ = 0;
    std::array<Addition, 64> queue_{};
    std::size_t queued_ = 0;
};

}  // namespace granary
