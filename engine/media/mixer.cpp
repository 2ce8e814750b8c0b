#include "engine/media/mixer.hpp"

namespace engine {
namespace {

constexpr std::size_t kMostSounds = 8;
constexpr float kFullScale = 32'768;
// At full volume. With the music at 50% and the sounds at 80%, they bring a level to about -20 dBFS.
constexpr float kSoundGain = 4.0F;
constexpr float kMusicGain = 1.4F;

Stereo first_frame(std::span<const std::int16_t> samples) {
    return {static_cast<float>(samples[0]) / kFullScale, static_cast<float>(samples[1]) / kFullScale};
}

float share_of_volume(int percent) { return static_cast<float>(std::clamp(percent, 0, 100)) / 100; }

}  // namespace

Mixer::Mixer(int sample_rate)
    : sample_rate_(sample_rate), held_music_(static_cast<std::size_t>(std::ceil(kFadeOutSeconds * sample_rate))) {
    set_volumes(100, 100);
}

void Mixer::set_volumes(int sound_percent, int music_percent) {
    const std::scoped_lock lock(mutex_);
    sound_gain_ = kSoundGain * share_of_volume(sound_percent);
    music_gain_ = kMusicGain * share_of_volume(music_percent);
}

void Mixer::play(std::span<const std::int16_t> sound) {
    const std::scoped_lock lock(mutex_);
    if (sounds_.size() == kMostSounds) sounds_.erase(sounds_.begin());
    sounds_.push_back(sound);
}

double Mixer::close_music() {
    const std::scoped_lock lock(mutex_);
    const std::size_t size = held_music_.size();
    for (std::size_t i = 0; i < size; ++i) {
        Stereo& held = held_music_[(oldest_held_ + i) % size];
        held = held * (static_cast<float>(size - i) / static_cast<float>(size));
    }
    fade_ = fade_step_ = 0;
    return static_cast<double>(music_frames_) / sample_rate_;
}

void Mixer::open_music(double fade_in_seconds) {
    const std::scoped_lock lock(mutex_);
    music_frames_ = 0;
    fade_step_ = static_cast<float>(1 / std::max(1.0, fade_in_seconds * sample_rate_));
}

Stereo Mixer::next_music(Stereo arriving) {
    ++music_frames_;
    fade_ = std::min(1.0F, fade_ + fade_step_);
    const Stereo due = std::exchange(held_music_[oldest_held_], arriving * fade_);
    if (++oldest_held_ == held_music_.size()) oldest_held_ = 0;
    return due;
}

Stereo Mixer::next_sounds() {
    Stereo sum;
    for (std::span<const std::int16_t>& sound : sounds_) {
        if (sound.size() < 2) continue;
        sum = sum + first_frame(sound);
        sound = sound.subspan(2);
    }
    return sum;
}

void Mixer::mix(std::span<std::int16_t> samples) {
    const std::scoped_lock lock(mutex_);
    for (; samples.size() >= 2; samples = samples.subspan(2)) {
        const Stereo sum = (next_music(first_frame(samples)) * music_gain_) + (next_sounds() * sound_gain_);
        const Stereo limited = limiter_.pass(sum) * kFullScale;
        samples[0] = static_cast<std::int16_t>(limited.left);
        samples[1] = static_cast<std::int16_t>(limited.right);
    }
    std::erase_if(sounds_, [](std::span<const std::int16_t> sound) { return sound.size() < 2; });
}

}  // namespace engine
