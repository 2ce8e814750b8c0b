#include "engine/media/audio.hpp"

#include <SDL_mixer.h>

#include <utility>

#include "engine/platform/paths.hpp"
#include "engine/platform/system.hpp"

namespace engine {
namespace {

constexpr int kSampleRate = 44'100;

/// 12 ms, so that a sound keeps up with its picture. A browser mixes between frames, and so needs longer than one.
int buffer_samples() { return host().is_browser ? 2048 : 512; }

}  // namespace

Audio::Audio(std::filesystem::path sound_folder, std::filesystem::path music_folder)
    : sound_folder_(std::move(sound_folder)),
      music_folder_(std::move(music_folder)),
      is_open_(subsystem_.is_running() && Mix_OpenAudio(kSampleRate, MIX_DEFAULT_FORMAT, 2, buffer_samples()) == 0) {}

Audio::~Audio() {
    if (!is_open_) return;
    for (const auto& sound : sounds_) Mix_FreeChunk(sound.second);
    music_.reset();
    Mix_CloseAudio();
}

void Audio::play_music(const std::string& name) {
    if (std::exchange(music_name_, name) == name) return;
    music_.reset();
    retry_music();
}

void Audio::retry_music() {
    if (music_ || !is_open_) return;
    Mix_Music* const music = Mix_LoadMUS((music_folder_ / path_from(music_name_ + ".ogg")).string().c_str());
    if (music == nullptr) return;
    music_.reset(music, &Mix_FreeMusic);
    Mix_FadeInMusic(music, -1, 500);
}

void Audio::set_volumes(int sound_percent, int music_percent) const {
    if (!is_open_) return;
    Mix_Volume(-1, sound_percent * MIX_MAX_VOLUME / 100);
    Mix_VolumeMusic(music_percent * MIX_MAX_VOLUME / 100);
}

void Audio::play(const std::string& name) {
    if (!is_open_) return;
    Mix_Chunk*& sound = sounds_[name];
    if (sound == nullptr) sound = Mix_LoadWAV((sound_folder_ / path_from(name + ".wav")).string().c_str());
    if (sound == nullptr) return;
    // With every channel busy, the oldest sound gives way.
    if (Mix_PlayChannel(-1, sound, 0) < 0) Mix_PlayChannel(Mix_GroupOldest(-1), sound, 0);
}

}  // namespace engine
