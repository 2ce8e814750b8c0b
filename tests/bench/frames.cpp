#include <map>
#include <numeric>

#include "game/level/generator.hpp"
#include "game/screens/editor/opening.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/solver/solve.hpp"
#include "game/world/replay.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/player.hpp"
#include "tests/support/scratch.hpp"

namespace granary::bench {
namespace {

constexpr int kFrames = 600;
constexpr Cell kFullHd{1920, 1080};

void draw_frame(Player& player) {
    player.app().draw();
    SDL_RenderFlush(player.app().window().renderer());
}

/// Of a tick and its frame, in order, while the solver's run is watched. The first second fills the caches.
std::vector<double> frame_times(Player& player, const Level& level) {
    const Recording run = prove(make_stage(level), level.proof, Budget::unlimited()).recording;
    auto& screen = player.game().screens.push<PlayScreen>(player.game(),
                                                          Session::of_level(Session::Mode::watch, level).watching(run));
    std::vector<double> frames;
    for (int frame = -rules::kTicksPerSecond; frame < kFrames && !screen.attempt().is_over(); ++frame) {
        const double seconds = seconds_of([&] {
            player.wait(1);
            draw_frame(player);
        });
        if (frame >= 0) frames.push_back(seconds);
    }
    player.game().screens.close(screen);
    std::sort(frames.begin(), frames.end());
    return frames;
}

double mean(const std::vector<double>& values) {
    return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

double seconds_a_copy(Player& player, Cell size) {
    const engine::Texture screenful = player.app().canvas().graphics().upload({size.x, size.y, Image::Alpha::opaque});
    return seconds_of([&] {
               for (int copy = 0; copy < kFrames; ++copy) {
                   player.app().canvas().texture(screenful, {});
                   SDL_RenderFlush(player.app().window().renderer());
               }
           }) /
           kFrames;
}

auto frames_of(const char* level_id, Cell size, bool in_3d = false, std::optional<Theme> theme = {}) {
    return [=](benchmark::State& state) {
        const Scratch scratch;
        Player player(scratch.path());
        player.resize(size.x, size.y);
        player.game().prefers_3d = in_3d;
        const Pack& pack = player.game().campaign->pack;
        Level level = pack.levels[find_level(pack, level_id).value()];
        level.theme = theme.value_or(level.theme);
        while (state.KeepRunning()) {
            const std::vector<double> frames = frame_times(player, level);
            state.counters["ms, mean"] = 1000 * mean(frames);
            state.counters["ms, 99th percentile"] = 1000 * frames[frames.size() * 99 / 100];
            state.counters["copies"] = mean(frames) / seconds_a_copy(player, size);
        }
    };
}

void frame_by_size(benchmark::State& state) {
    const Scratch scratch;
    Player player(scratch.path());
    player.resize(kFullHd.x, kFullHd.y);
    const auto seconds_at = [&](int side) {
        Level level;
        level.map = generate_maze({side, side}, 1);
        return mean(frame_times(player, level));
    };
    while (state.KeepRunning()) state.counters["times 61x61"] = seconds_at(2047) / seconds_at(61);
}

/// From the key to the end of the next frame: the slowest of each over the whole campaign.
void transitions(benchmark::State& state) {
    const Scratch scratch;
    Player player(scratch.path());
    std::map<std::string, std::vector<double>> times;
    const auto time = [&](const char* name, SDL_Keycode key) {
        times[name].push_back(1000 * seconds_of([&] {
                                  player.press(key);
                                  draw_frame(player);
                              }));
    };
    while (state.KeepRunning()) {
        player.press(SDLK_RETURN);
        for (const Level& level : std::span(player.game().campaign->pack.levels).first(41)) {
            draw_frame(player);
            time("retry", SDLK_r);
            player.play(parse_recording(level.proof));
            player.wait(1);
            if (player.world().outcome != Outcome::won) throw std::runtime_error("the proof didn't win " + level.id);
            time("next", SDLK_RETURN);
        }
        open_editor(player.game(), Draft::copy_of(player.game().campaign, 0));
        for (int level = 0; level < 42; ++level) {
            player.settle();
            time("playtest", SDLK_F5);
            player.press(SDLK_F5);
            player.press(SDLK_PAGEDOWN);
        }
    }
    for (auto& [name, all] : times) {
        std::sort(all.begin(), all.end());
        state.counters[name + " median"] = all[all.size() / 2];
        state.counters[name + " most"] = all.back();
    }
}

}  // namespace

void add_frame_benchmarks() {
    add("frame/maze, 1920x1080", "4 copies, 99th percentile 8 ms", frames_of("four-winds", kFullHd));
    add("frame/side, 1920x1080", "8 ms", frames_of("weathervane", kFullHd));
    add("frame/orchard, 1920x1080", "8 ms", frames_of("hay-hills", kFullHd, false, Theme::hedge));
    add("frame/mill, 1920x1080", "8 ms", frames_of("hay-hills", kFullHd, false, Theme::mill));
    add("frame/night maze, 1920x1080", "8 ms", frames_of("the-leaking-cask", kFullHd));
    add("frame/night side, 1920x1080", "8 ms", frames_of("lights-out", kFullHd));
    add("frame/3D, 1280x720", "16.7 ms", frames_of("four-winds", {1280, 720}, true));
    add("frame/2047x2047", "1.2 times", frame_by_size);
    add("frame/retry, next level, playtest", "100 ms", transitions);
}

}  // namespace granary::bench
