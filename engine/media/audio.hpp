#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "engine/media/sdl.hpp"

struct Mix_Chunk;

namespace engine {

/// Plays the WAV files of a folder by name. Without a sound device it stays silent.
class Audio {
public:
    explicit Audio(std::filesystem::path folder);
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;
    ~Audio();

    void play(const std::string& name);

private:
    Subsystem subsystem_{SDL_INIT_AUDIO};
    std::filesystem::path folder_;
    bool is_open_;
    std::map<std::string, Mix_Chunk*> sounds_;
};

}  // namespace engine
