#include <map>
#include <numeric>
#include <thread>

#include "game/level/generator.hpp"
#include "game/screens/daily_screen.hpp"
#include "game/screens/editor/opening.hpp"
#include "game/screens/journey/farm_screen.hpp"
#include "game/screens/journey/level_select.hpp"
#include "game/screens/journey/story_screen.hpp"
#include "game/screens/packs/packs_screen.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/screens/routes/routes_screen.hpp"
#include "game/solver/routes/count.hpp"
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
    SDL_Renderer* const renderer = player.app().window().renderer();
    std::string_view(SDL_GetCurrentVideoDriver()) == "dummy" ? static_cast<void>(SDL_RenderFlush(renderer))
                                                             : SDL_RenderPresent(renderer);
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

auto frames_of(const char* level_id, Cell size, bool in_3d = false) {
    return [=](benchmark::State& state) {
        const Scratch scratch;
        Player player(scratch.path());
        player.resize(size.x, size.y);
        SDL_SetWindowPosition(player.app().window().handle(), 0, 0);
        player.game().prefers_3d = in_3d;
        const Pack& pack = player.game().campaign->pack;
        const Level& level = pack.levels[find_level(pack, level_id).value()];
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
        const SharedPackFile& file = player.game().campaign;
        auto& screen = player.game().screens.push<PlayScreen>(player.game(), Session::of_pack(file, 0));
        for (std::size_t level = 1; level < file->pack.levels.size(); ++level) {
            draw_frame(player);
            time("retry", SDLK_r);
            times["next"].push_back(1000 * seconds_of([&] {
                                        screen.start_level(level);
                                        draw_frame(player);
                                    }));
        }
        open_editor(player.game(), Draft::copy_of(player.game().campaign, 0));
        for (std::size_t level = 0; level < file->pack.levels.size(); ++level) {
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

/// While the mouse goes from stone to stone along the whole main road, so that the map is painted as it scrolls.
void map_frames(benchmark::State& state) {
    constexpr int frames_a_stone = 30;
    const Scratch scratch;
    Player player(scratch.path());
    player.resize(kFullHd.x, kFullHd.y);
    SDL_SetWindowPosition(player.app().window().handle(), 0, 0);
    player.click("levels");
    draw_frame(player);
    std::vector<double> frames;
    while (state.KeepRunning()) {
        for (int frame = 0; frame < 60 * frames_a_stone; ++frame) {
            if (frame % frames_a_stone == 0) player.press(SDLK_RIGHT);
            frames.push_back(seconds_of([&] {
                player.wait(1);
                draw_frame(player);
            }));
        }
    }
    std::sort(frames.begin(), frames.end());
    state.counters["ms, mean"] = 1000 * mean(frames);
    state.counters["ms, 99th percentile"] = 1000 * frames[frames.size() * 99 / 100];
}

/// Counts frames until the level, between the top bar and the key hints, looks otherwise than if no key were pressed.
void key_to_picture(benchmark::State& state) {
    constexpr int most_frames = 5;
    const auto pictures = [](const char* id, std::optional<SDL_Keycode> key) {
        constexpr SDL_Rect level{0, 100, 1280, 500};
        const Scratch scratch;
        Player player(scratch.path());
        const SharedPackFile& file = player.game().campaign;
        player.game().screens.push<PlayScreen>(player.game(),
                                               Session::of_pack(file, find_level(file->pack, id).value()));
        player.wait(rules::kTicksPerSecond);
        if (key) player.hold(*key);
        std::vector<std::vector<std::uint32_t>> frames;
        while (frames.size() < most_frames) {
            player.wait(1);
            draw_frame(player);
            SDL_RenderReadPixels(player.app().window().renderer(), &level, SDL_PIXELFORMAT_RGB888,
                                 frames.emplace_back(std::size_t{1} * level.w * level.h).data(), 4 * level.w);
        }
        return frames;
    };
    while (state.KeepRunning()) {
        for (const auto& [id, key] :
             {std::pair{"first-crumbs", SDLK_LEFT}, {"bring-it-home", SDLK_RIGHT}, {"windfalls", SDLK_RIGHT}}) {
            const auto still = pictures(id, {});
            const auto pressed = pictures(id, key);
            state.counters[id] =
                1.0 +
                static_cast<double>(std::mismatch(still.begin(), still.end(), pressed.begin()).first - still.begin());
        }
    }
}

/// The slowest frame of each screen, its first included, while a count of routes keeps a core busy.
void worst_frames(benchmark::State& state) {
    constexpr int frames = 90;
    const Scratch scratch;
    Player player(scratch.path());
    Game& game = player.game();
    Level large;
    large.map = generate_maze({101, 101, Algorithm::backtracker, {Decimal::kOne / 4}}, 1);
    const auto busy = game.jobs.start([stage = make_stage(large)](const Budget& budget) {
        while (budget.allows(0)) count_routes(stage->map, stage->start, budget.for_at_most(std::chrono::seconds(2)));
        return 0;
    });
    const auto visit = [&](const char* name, const std::function<void()>& open) {
        game.screens.return_to(*game.screens.screens().front());
        player.settle();
        double worst = 0;
        for (int frame = 0; frame < frames; ++frame) {
            worst = std::max(worst, seconds_of([&] {
                                 if (frame == 0) open();
                                 player.wait(1);
                                 draw_frame(player);
                             }));
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
        state.counters[name] = 1000 * worst;
    };
    while (state.KeepRunning()) {
        visit("map", [&] { game.screens.push<FarmScreen>(game, game.campaign); });
        visit("story", [&] { game.screens.push<StoryScreen>(game, game.campaign->journey.ending.value()); });
        visit("list", [&] { game.screens.push<LevelSelect>(game, game.campaign); });
        visit("play", [&] { game.screens.push<PlayScreen>(game, Session::of_pack(game.campaign, 0)); });
        visit("daily", [&] { open_daily_run(game, today()); });
        visit("packs", [&] { game.screens.push<PacksScreen>(game); });
        visit("routes", [&] { game.screens.push<RoutesScreen>(game, make_stage(large), Theme::hedge, ""); });
        visit("editor", [&] { open_editor(game, Draft::of_level(large)); });
    }
}

}  // namespace

void add_frame_benchmarks() {
    add("frame/maze, 1920x1080", "4 copies, 99th percentile 8 ms", frames_of("four-winds", kFullHd));
    add("frame/side, 1920x1080", "8 ms", frames_of("weathervane", kFullHd));
    add("frame/orchard, 1920x1080", "8 ms", frames_of("hay-hills", kFullHd));
    add("frame/mill, 1920x1080", "8 ms", frames_of("over-the-roofs", kFullHd));
    add("frame/night maze, 1920x1080", "8 ms", frames_of("the-leaking-cask", kFullHd));
    add("frame/night side, 1920x1080", "8 ms", frames_of("lights-out", kFullHd));
    add("frame/3D, 1280x720", "16.7 ms", frames_of("four-winds", {1280, 720}, true));
    add("frame/farm map, 1920x1080", "8 ms", map_frames);
    add("frame/2047x2047", "1.2 times", frame_by_size);
    add("frame/retry, next level, playtest", "100 ms", transitions);
    add("frame/key to picture", "1 frame", key_to_picture);
    add("frame/worst while searches run", "50 ms", worst_frames);
}

}  // namespace granary::bench
