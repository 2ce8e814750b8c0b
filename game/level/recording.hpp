#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/level/level.hpp"
#include "game/level/message.hpp"

namespace granary {

/// The keys held during one tick.
struct Input {
    static constexpr std::uint8_t kJump = 1U << 4U;
    static constexpr std::uint8_t kFire = 1U << 5U;
    static constexpr std::uint8_t kAnyDirection = 0xF;
    static constexpr std::uint8_t key_of(Direction direction) {
        return static_cast<std::uint8_t>(1U << static_cast<unsigned>(direction));
    }

    std::uint8_t keys = 0;

    constexpr bool holds(Direction direction) const { return (keys & key_of(direction)) != 0; }

    friend constexpr bool operator==(Input, Input) = default;
};

/// The input of one attempt, from its first key.
struct Recording {
    struct Stretch {
        Input input;
        int ticks = 0;
        friend bool operator==(const Stretch&, const Stretch&) = default;
    };

    std::optional<Seed> seed{};  ///< of a maze that is new at each play
    std::vector<Stretch> stretches{};

    /// Waiting before the first key is dropped.
    void append(Input input, int ticks = 1);
    /// Keeps even a wait at the start, for input from the middle of an attempt.
    void extend(Stretch stretch);

    friend bool operator==(const Recording&, const Recording&) = default;
};

class BadRecording : public Failure {
public:
    BadRecording(Message message, std::size_t at) : Failure(std::move(message)), offset_(at) {}

    /// Where in the text the fault is.
    std::size_t offset() const { return offset_; }

private:
    std::size_t offset_;
};

/// Reads text such as "R16 -4 RJ10". Throws BadRecording.
Recording parse_recording(std::string_view text);
/// Nothing in place of a BadRecording.
std::optional<Recording> recording_in(std::string_view text);

std::string recording_text(const Recording& recording);

}  // namespace granary
