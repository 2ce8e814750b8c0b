#pragma once

#include <cstdint>
#include <mutex>
#include <span>
#include <vector>

#include "engine/media/limiter.hpp"

namespace engine {

/// Adds sounds to the music, and makes the sum loud without clipping it, as SDL_mixer's channels would.
/// Samples are left and right in turn. The device's thread calls `mix`, and another may call the rest.
class Mixer {
public:
    /// The music is held back for so long, so that it can still fade out after it has been stopped.
    static constexpr double kFadeOutSeconds = 0.05;

    explicit Mixer(int sample_rate);

    void set_volumes(int sound_percent, int music_percent);
    /// The samples must last until they have been played. With eight sounds playing, the oldest gives way.
    void play(std::span<const std::int16_t> sound);
    /// Fades the music out, and takes no more. Returns the seconds of it that were taken since `open_music`.
    double close_music();
    void open_music(double fade_in_seconds);
    /// Takes the music, and leaves the whole mix in its place.
    void mix(std::span<std::int16_t> samples);

private:
    Stereo next_music(Stereo arriving);
    Stereo next_sounds();

    std::mutex mutex_;
    int sample_rate_;
    float sound_gain_ = 0;
    float music_gain_ = 0;
    std::vector<std::span<const std::int16_t>> sounds_;  // what is left of each, the oldest first
    std::vector<Stereo> held_music_;
    std::size_t oldest_held_ = 0;
    std::int64_t music_frames_ = 0;
    float fade_ = 0;
    float fade_step_ = 0;
    Limiter limiter_;
};

}  // namespace engine
