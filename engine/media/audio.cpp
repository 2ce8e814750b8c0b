#include "engine/media/audio.hpp"

#include <SDL_mixer.h>

#include <cmath>
#include <utility>

#include "engine/media/mixer.hpp"
#include "engine/platform/paths.hpp"
#include "engine/platform/system.hpp"

namespace engine {
namespace {

constexpr int kSampleRate = 44'100;
constexpr double kOpeningFadeSeconds = 0.5;

/// 12 ms, so that a sound keeps up with its picture. A browser mixes between frames, and so needs longer than one.
int buffer_samples() { return host().is_browser ? 2048 : 512; }

std::span<std::int16_t> samples_in(void* bytes, std::size_t size) {
    return {static_cast<std::int16_t*>(bytes), size / sizeof(std::int16_t)};
}

void SDLCALL finish_mix(void* mixer, Uint8* bytes, int size) {
    static_cast<Mixer*>(mixer)->mix(samples_in(bytes, static_cast<std::size_t>(size)));
}

}  // namespace

Audio::Audio(std::filesystem::path sound_folder, std::filesystem::path music_folder)
    : sound_folder_(std::move(sound_folder)), music_folder_(std::move(music_folder)) {
    if (!subsystem_.is_running() || Mix_OpenAudioDevice(kSampleRate, AUDIO_S16SYS, 2, buffer_samples(), nullptr,
                                                        SDL_AUDIO_ALLOW_FREQUENCY_CHANGE) != 0)
        return;
    int sample_rate = kSampleRate;
    Mix_QuerySpec(&sample_rate, nullptr, nullptr);
    mixer_ = std::make_unique<Mixer>(sample_rate);
    Mix_SetPostMix(&finish_mix, mixer_.get());
}

Audio::~Audio() {
    if (!mixer_) return;
    music_.reset();
    Mix_SetPostMix(nullptr, nullptr);
    for (const auto& sound : sounds_) Mix_FreeChunk(sound.second);
    Mix_CloseAudio();
}

void Audio::play_music(const std::string& name) {
    if (std::exchange(music_name_, name) == name) {
        set_tense(false);
        return;
    }
    if (mixer_) mixer_->close_music();
    music_.reset();
    wants_tense_ = false;
    retry_music();
}

void Audio::set_tense(bool is_tense) {
    if (std::exchange(wants_tense_, is_tense) != is_tense) retry_music();
}

void Audio::retry_music() {
    if (!mixer_ || (music_ && plays_tense_ == wants_tense_)) return;
    if (!start_version(wants_tense_) && wants_tense_ && !music_) start_version(false);
}

bool Audio::start_version(bool is_tense) {
    const std::filesystem::path file = music_folder_ / path_from(music_name_ + (is_tense ? "-tense.ogg" : ".ogg"));
    Mix_Music* const music = Mix_LoadMUS(file.string().c_str());
    if (music == nullptr) return false;
    const bool takes_over = music_ != nullptr;
    const double played = mixer_->close_music();
    start_share_ = takes_over && loop_seconds_ > 0 ? std::fmod(start_share_ + (played / loop_seconds_), 1.0) : 0;
    loop_seconds_ = Mix_MusicDuration(music);
    plays_tense_ = is_tense;
    music_.reset(music, &Mix_FreeMusic);
    Mix_PlayMusic(music, -1);
    if (start_share_ > 0 && Mix_SetMusicPosition(start_share_ * loop_seconds_) != 0) start_share_ = 0;
    mixer_->open_music(takes_over ? Mixer::kFadeOutSeconds : kOpeningFadeSeconds);
    return true;
}

void Audio::set_volumes(int sound_percent, int music_percent) const {
    if (mixer_) mixer_->set_volumes(sound_percent, music_percent);
}

void Audio::play(const std::string& name) {
    if (!mixer_) return;
    Mix_Chunk*& sound = sounds_[name];
    if (sound == nullptr) sound = Mix_LoadWAV((sound_folder_ / path_from(name + ".wav")).string().c_str());
    if (sound != nullptr) mixer_->play(samples_in(sound->abuf, sound->alen));
}

}  // namespace engine
