#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>

#include "engine/platform/sdl.hpp"

struct Mix_Chunk;

namespace engine {

/// Plays WAV sounds and Ogg music by name. Without a sound device it stays silent.
class Audio {
public:
    Audio(std::filesystem::path sound_folder, std::filesystem::path music_folder);
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;
    ~Audio();

    void play(const std::string& name);
    /// Loops it, and goes on undisturbed if it is playing already.
    void play_music(const std::string& name);
    /// Starts the music whose file was not there yet.
    void retry_music();
    const std::string& music() const { return music_name_; }
    void set_volumes(int sound_percent, int music_percent) const;

private:
    Subsystem subsystem_{SDL_INIT_AUDIO};
    std::filesystem::path sound_folder_;
    std::filesystem::path music_folder_;
    std::string music_name_;
    std::shared_ptr<void> music_;
    bool is_open_;
    std::map<std::string, Mix_Chunk*> sounds_;
};

}  // namespace engine
