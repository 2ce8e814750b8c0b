#include "engine/media/audio.hpp"

#include <SDL_mixer.h>

#include <cmath>
#include <fstream>
#include <numbers>

#include "engine/media/mixer.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/testing.hpp"

namespace engine {
namespace {

using Samples = std::vector<std::int16_t>;

constexpr int kFramesPerSecond = 44'100;
constexpr double kBytesPerSecond = 4.0 * kFramesPerSecond;
constexpr const char* kShippedSounds = GRANARY_SOURCE "/assets/sounds";
constexpr const char* kShippedMusic = GRANARY_SOURCE "/assets/music";

double rms_db(const Samples& samples) {
    double sum = 0;
    for (const double sample : samples) sum += sample * sample;
    return 20 * std::log10(std::sqrt(sum / static_cast<double>(samples.size())) / 32'768);
}

double peak_db(const Samples& samples) {
    int peak = 0;
    for (const int sample : samples) peak = std::max(peak, std::abs(sample));
    return 20 * std::log10(peak / 32'768.0);
}

/// An Audio whose device is a file. Time is the length of that file, so a busy machine changes nothing.
class Tape {
public:
    explicit Tape(const std::filesystem::path& music_folder = kShippedMusic) {
        SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
        SDL_setenv("SDL_DISKAUDIOFILE", file_.c_str(), 1);
        audio = std::make_unique<Audio>(kShippedSounds, music_folder);
        SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    }

    double seconds() const { return static_cast<double>(std::filesystem::file_size(file_)) / kBytesPerSecond; }

    /// Returns what is written in the next so many seconds.
    Samples record(double length) const { return read(seconds(), length); }

    /// Waits until that part has been written.
    Samples read(double start, double length) const {
        for (int tries = 0; tries < 60'000 && seconds() <= start + length; ++tries) SDL_Delay(2);
        const std::streamoff first = 4 * static_cast<std::streamoff>(start * kFramesPerSecond);
        Samples samples(2 * static_cast<std::size_t>(length * kFramesPerSecond));
        std::ifstream stream(file_, std::ios::binary);
        stream.seekg(first).read(reinterpret_cast<char*>(samples.data()), 2 * std::ssize(samples));
        REQUIRE(stream.good());
        return samples;
    }

private:
    granary::Scratch scratch_;
    std::string file_ = scratch_ / "sound.raw";

public:
    std::unique_ptr<Audio> audio;
};

double share_of_loop_played() { return Mix_GetMusicPosition(nullptr) / Mix_MusicDuration(nullptr); }

}  // namespace

TEST_CASE("a level at the default volumes measures about -20 dBFS, and doesn't clip", "[slow]") {
    const Tape tape;
    tape.audio->set_volumes(80, 50);
    tape.audio->play_music("hedge");
    tape.record(0.6);
    const double music = rms_db(tape.record(1));
    // Six steps a second, and something else about once a second. Each slice begins with its own sounds.
    const std::map<int, std::string> finds{{2, "grain-1"}, {4, "grain-2"}, {11, "key"}, {18, "door"}};
    Samples level;
    for (int step = 0; step < 24; ++step) {
        tape.audio->play(step % 2 == 0 ? "step-1" : "step-2");
        if (finds.contains(step)) tape.audio->play(finds.at(step));
        const Samples slice = tape.record(1.0 / 6);
        level.insert(level.end(), slice.begin(), slice.end());
    }
    CAPTURE(music, rms_db(level), peak_db(level));
    CHECK(std::abs(music + 23) < 5);
    // A thread that is kept waiting misses the start of some sounds, so the range reaches down to the music alone.
    CHECK(rms_db(level) > -25);
    CHECK(rms_db(level) < -17);
    CHECK(peak_db(level) < -0.9);
}

TEST_CASE("eight loud sounds at full volume don't clip", "[slow]") {
    const Tape tape;
    tape.audio->set_volumes(100, 100);
    tape.audio->play_music("barn");
    tape.audio->set_tense(true);
    for (const char* const name : {"win", "explosion", "caught", "tick-urgent", "loss", "crate", "grow", "growl"})
        tape.audio->play(name);
    const Samples din = tape.record(1);
    CHECK(rms_db(din) > -26);
    CHECK(peak_db(din) < -0.9);
}

TEST_CASE("the music changes version in its place, once the file has arrived", "[slow]") {
    const granary::Scratch folder;
    const auto deliver = [&](const char* name) {
        std::filesystem::copy_file(std::filesystem::path(kShippedMusic) / name, folder / name);
    };
    const Tape tape(folder.path());
    tape.audio->play_music("mill");
    tape.audio->set_tense(true);
    deliver("mill.ogg");
    tape.audio->retry_music();
    CHECK(rms_db(tape.record(1.5)) > -35);
    const double calm_length = Mix_MusicDuration(nullptr);

    const auto check_place_is_kept = [&](const auto& change) {
        const double start = tape.seconds();
        const double share = share_of_loop_played();
        change();
        const double moved = std::remainder(share_of_loop_played() - share, 1.0) * calm_length;
        // The decoder reads ahead, and the music goes on while this thread waits for its turn.
        CHECK(std::abs(moved) < 0.3 + (2 * (tape.seconds() - start)));
        CHECK(rms_db(tape.record(0.4)) > -35);
        CHECK(tape.audio->music() == "mill");
    };
    deliver("mill-tense.ogg");
    check_place_is_kept([&] { tape.audio->retry_music(); });
    CHECK(Mix_MusicDuration(nullptr) < calm_length);
    check_place_is_kept([&] { tape.audio->play_music("mill"); });
    CHECK(Mix_MusicDuration(nullptr) == calm_length);
}

TEST_CASE("the mixer turns a loud wave down without flattening it") {
    constexpr int period = 100;
    Samples wave;
    for (int i = 0; i < 200 * period; ++i)
        wave.insert(wave.end(), 2, static_cast<std::int16_t>(30'000 * std::sin(2 * std::numbers::pi * i / period)));
    Mixer mixer(kFramesPerSecond);
    for (int i = 0; i < 12; ++i) mixer.play(wave);
    Samples mixed(wave.size());
    mixer.mix(mixed);
    CHECK(std::abs(peak_db(mixed) + 1) < 0.1);
    CHECK(std::abs(peak_db(mixed) - rms_db(mixed) - 3) < 0.2);  // as in any sine
}

TEST_CASE("at the default volumes, grain peaks at about -4 dBFS", "[slow]") {
    const Tape tape;
    tape.audio->set_volumes(80, 50);
    tape.audio->play("grain-1");
    // The whole tape, since the sound may be over before this thread has its next turn.
    CHECK(std::abs(peak_db(tape.read(0, tape.seconds() + 0.5)) + 4) < 1);
}

TEST_CASE("music fades out and in without a click") {
    Mixer mixer(kFramesPerSecond);
    Samples heard;
    for (const int value : {10'000, -10'000}) {
        mixer.close_music();
        mixer.open_music(Mixer::kFadeOutSeconds);
        Samples music(kFramesPerSecond / 2, static_cast<std::int16_t>(value));
        mixer.mix(music);
        CHECK(music.back() / value == 1);
        heard.insert(heard.end(), music.begin(), music.end());
    }
    int steepest = 0;
    for (std::size_t i = 1; i < heard.size(); ++i) steepest = std::max(steepest, std::abs(heard[i] - heard[i - 1]));
    CHECK(steepest < 20);
}

}  // namespace engine
