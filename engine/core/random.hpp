#pragma once

#include <cstdint>
#include <string_view>

namespace engine {

/// SplitMix64's finaliser: every bit of the result depends on every bit of the input.
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

/// SplitMix64. Unlike the standard distributions, it gives the same numbers with every compiler.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() { return scramble(state_ += 0x9E3779B97F4A7C15U); }

    /// From 0 up to, but not including, a positive `bound`.
    constexpr int below(int bound) {
        return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(bound)) >> 32U);
    }
    constexpr int between(int lowest, int highest) { return lowest + below(highest - lowest + 1); }

private:
    std::uint64_t state_;
};

/// For tables in memory.
class QuickHash {
public:
    constexpr QuickHash& add(std::int64_t number) {
        value_ = scramble(value_ + static_cast<std::uint64_t>(number)) + 1;
        return *this;
    }
    constexpr std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 1;
};

/// FNV-1a, for fingerprints that are stored and so must never change.
class Hash {
public:
    constexpr Hash& add(std::string_view bytes) {
        for (const char byte : bytes) mix(static_cast<unsigned char>(byte));
        return *this;
    }
    constexpr Hash& add(std::int64_t number) {
        for (unsigned shift = 0; shift < 64; shift += 8) mix((static_cast<std::uint64_t>(number) >> shift) & 0xFFU);
        return *this;
    }
    constexpr std::uint64_t value() const { return value_; }

private:
    constexpr void mix(std::uint64_t byte) { value_ = (value_ ^ byte) * 0x100000001B3U; }

    std::uint64_t value_ = 0xCBF29CE484222325U;
};

}  // namespace engine
