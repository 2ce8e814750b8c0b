#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <utility>

namespace engine {

/// One moment of sound, where 1 is full scale.
struct Stereo {
    float left = 0;
    float right = 0;

    friend Stereo operator+(Stereo a, Stereo b) { return {a.left + b.left, a.right + b.right}; }
    friend Stereo operator*(Stereo a, float gain) { return {a.left * gain, a.right * gain}; }
};

/// Keeps sound under a ceiling without bending its wave: it looks 3 ms ahead, and turns down before a peak comes.
class Limiter {
public:
    /// -1 dB, which leaves room for the overshoot of a device that resamples.
    static constexpr float kCeiling = 0.89F;

    /// Takes the next moment, and gives the one from two blocks ago.
    Stereo pass(Stereo sound) {
        if (next_ % kBlock == 0) plan_block();
        peak_ = std::max({peak_, std::abs(sound.left), std::abs(sound.right)});
        gain_ += slope_;
        const Stereo delayed = std::exchange(waiting_[next_], sound);
        next_ = (next_ + 1) % waiting_.size();
        return delayed * gain_;
    }

private:
    static constexpr std::size_t kBlock = 64;
    /// For each block. It is 6 dB in a tenth of a second, too slow to follow the wave of a bass note.
    static constexpr float kRecovery = 1.01F;

    /// The gain ends each block low enough for that block and the next, so it is low enough all the way.
    void plan_block() {
        const float loudest = std::max({peak_, earlier_peak_, kCeiling});
        slope_ = (std::min(kCeiling / loudest, gain_ * kRecovery) - gain_) / kBlock;
        earlier_peak_ = std::exchange(peak_, 0.0F);
    }

    std::array<Stereo, 2 * kBlock> waiting_{};
    std::size_t next_ = 0;
    float peak_ = 0;
    float earlier_peak_ = 0;
    float gain_ = 1;
    float slope_ = 0;
};

}  // namespace engine
