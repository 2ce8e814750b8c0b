#pragma once

#include <cstdint>

#include "engine/core/random.hpp"

namespace granary {

/// What the pieces of a route laid so far mean for the vertices of the frontier, five bits to a slot: untouched,
/// used up, or the end of a piece whose other end is in another slot.
class FrontierState {
public:
    __extension__ using Bits = unsigned __int128;

    static constexpr unsigned kSlots = 25;
    static constexpr unsigned kUntouched = 0;
    static constexpr unsigned kUsed = 1;
    static constexpr unsigned end_joined_to(unsigned slot) { return slot + 2; }
    static constexpr unsigned other_end(unsigned value) { return value - 2; }

    static constexpr Bits field(unsigned slot, unsigned value) { return Bits{value} << (5 * slot); }
    static constexpr Bits whole_field(unsigned slot) { return field(slot, 31); }

    constexpr unsigned at(unsigned slot) const { return static_cast<unsigned>(bits >> (5 * slot)) & 31U; }
    constexpr void set(unsigned slot, unsigned value) { bits = (bits & ~whole_field(slot)) | field(slot, value); }

    constexpr void join(unsigned one, unsigned other) {
        set(one, end_joined_to(other));
        set(other, end_joined_to(one));
    }

    /// Lays an arc into `slot`, and returns the slot in which that piece now ends.
    constexpr unsigned enter(unsigned slot) {
        const unsigned value = at(slot);
        if (value == kUntouched) return slot;
        set(slot, kUsed);
        return other_end(value);
    }

    /// The high bits of the fields are set in ends alone.
    constexpr Bits ends() const { return bits & (kLowBits * 30); }
    /// The low bit of each end's field. Adding 15 to four bits carries if any is set.
    constexpr Bits end_marks() const { return (((ends() >> 1U) + (kLowBits * 15)) >> 4U) & kLowBits; }

    constexpr std::uint64_t hash() const {
        return engine::scramble(static_cast<std::uint64_t>(bits) ^
                                (static_cast<std::uint64_t>(bits >> 64U) * 0x9E3779B97F4A7C15U));
    }

    Bits bits = 0;

private:
    static constexpr Bits kLowBits = ((Bits{1} << (5 * kSlots)) - 1) / 31;
};

}  // namespace granary
