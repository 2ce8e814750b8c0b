#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace granary {

/// The cells of a small room, a bit for each, so that one operation takes a step from all of them at once.
template <std::size_t Words>
class CellSet {
public:
    static constexpr int kWordBits = 64;
    static constexpr int kCapacity = kWordBits * static_cast<int>(Words);

    static CellSet of(int cell) {
        CellSet set;
        set.words_[static_cast<std::size_t>(cell) / kWordBits] = std::uint64_t{1} << (cell % kWordBits);
        return set;
    }

    bool empty() const { return *this == CellSet{}; }
    bool contains(int cell) const { return !(*this & of(cell)).empty(); }
    int size() const {
        int count = 0;
        for (const std::uint64_t word : words_) count += std::popcount(word);
        return count;
    }

    template <class Visit>
    void each(const Visit& visit) const {
        for (std::size_t i = 0; i < Words; ++i) {
            for (std::uint64_t rest = words_[i]; rest != 0; rest &= rest - 1)
                visit((static_cast<int>(i) * kWordBits) + std::countr_zero(rest));
        }
    }

    /// Every cell's number changed by so much, which is not 0 and less than a word either way.
    CellSet shifted(int by) const {
        CellSet set;
        for (std::size_t i = 0; i < Words; ++i) {
            set.words_[i] = by > 0 ? (words_[i] << by) | (i == 0 ? 0 : words_[i - 1] >> (kWordBits - by))
                                   : (words_[i] >> -by) | (i + 1 == Words ? 0 : words_[i + 1] << (kWordBits + by));
        }
        return set;
    }

    friend CellSet operator|(CellSet a, const CellSet& b) {
        for (std::size_t i = 0; i < Words; ++i) a.words_[i] |= b.words_[i];
        return a;
    }
    friend CellSet operator&(CellSet a, const CellSet& b) {
        for (std::size_t i = 0; i < Words; ++i) a.words_[i] &= b.words_[i];
        return a;
    }
    friend CellSet operator-(CellSet a, const CellSet& b) {
        for (std::size_t i = 0; i < Words; ++i) a.words_[i] &= ~b.words_[i];
        return a;
    }
    friend bool operator==(const CellSet& a, const CellSet& b) {
        std::uint64_t differences = 0;
        for (std::size_t i = 0; i < Words; ++i) differences |= a.words_[i] ^ b.words_[i];
        return differences == 0;
    }

private:
    std::array<std::uint64_t, Words> words_{};
};

}  // namespace granary
