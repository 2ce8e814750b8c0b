#include "engine/media/audio.hpp"

#include <SDL_mixer.h>

namespace engine {
namespace {

constexpr int kSampleRate = 44'100;
constexpr int kBufferSamples = 512;  // 12 ms, so that a sound keeps up with its picture

}  // namespace

Audio::Audio(std::filesystem::path folder)
    : folder_(std::move(folder)),
      is_open_(subsystem_.is_running() && Mix_OpenAudio(kSampleRate, MIX_DEFAULT_FORMAT, 2, kBufferSamples) == 0) {}

Audio::~Audio() {
    if (!is_open_) return;
    for (const auto& sound : sounds_) Mix_FreeChunk(sound.second);
    Mix_CloseAudio();
}

void Audio::play(const std::string& name) {
    if (!is_open_) return;
    Mix_Chunk*& sound = sounds_[name];
    if (sound == nullptr) sound = Mix_LoadWAV((folder_ / (name + ".wav")).c_str());
    if (sound == nullptr) return;
    // With every channel busy, the oldest sound gives way.
    if (Mix_PlayChannel(-1, sound, 0) < 0) Mix_PlayChannel(Mix_GroupOldest(-1), sound, 0);
}

}  // namespace engine
