#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>

#include "engine/platform/sdl.hpp"

struct Mix_Chunk;

namespace engine {

class Mixer;

/// Plays WAV sounds and Ogg music by name. Without a sound device it stays silent.
class Audio {
public:
    Audio(std::filesystem::path sound_folder, std::filesystem::path music_folder);
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;
    ~Audio();

    void play(const std::string& name);
    /// Loops its calm version, and keeps its place if it is playing already.
    void play_music(const std::string& name);
    /// Changes between NAME.ogg and NAME-tense.ogg, at the same share of their lengths. It does nothing unless the wish
    /// is new. While the version that is wanted has no file, the other goes on.
    void set_tense(bool is_tense);
    /// Starts the music whose file was not there yet.
    void retry_music();
    const std::string& music() const { return music_name_; }
    void set_volumes(int sound_percent, int music_percent) const;

private:
    /// False if its file is missing.
    bool start_version(bool is_tense);

    Subsystem subsystem_{SDL_INIT_AUDIO};
    std::filesystem::path sound_folder_;
    std::filesystem::path music_folder_;
    std::string music_name_;
    std::shared_ptr<void> music_;
    bool wants_tense_ = false;
    bool plays_tense_ = false;
    double loop_seconds_ = 0;
    double start_share_ = 0;        // how far through the loop this version came in
    std::unique_ptr<Mixer> mixer_;  // null without a device
    std::map<std::string, Mix_Chunk*> sounds_;
};

}  // namespace engine
