#include "game/level/generator.hpp"
#include "game/screens/editor/editor_screen.hpp"
#include "game/screens/editor/opening.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/player.hpp"
#include "tests/support/scratch.hpp"

namespace granary::bench {
namespace {

EditorScreen& edit_maze(Player& player, int side) {
    Level level;
    level.map = generate_maze({side, side}, 1);
    open_editor(player.game(), Draft::of_level(std::move(level)));
    player.settle();
    return player.screen<EditorScreen>();
}

void live_check(benchmark::State& state) {
    const Scratch scratch;
    Player player(scratch.path());
    EditorScreen& editor = edit_maze(player, 101);
    player.press(SDLK_RIGHT);
    while (state.KeepRunning()) {
        player.press(SDLK_SPACE);
        while (!editor.check().is_current(editor.document())) player.app().advance({});
    }
}

/// A drag that changes the map in every frame, with the live check and the recovery copy at work beside it.
void drawing(benchmark::State& state, int zoom) {
    const Scratch scratch;
    Player player(scratch.path());
    EditorScreen& editor = edit_maze(player, 2048);
    editor.pane().window().zoom(zoom, {1024, 1024});
    player.pointer_button({450, 200}, true);
    std::vector<double> frames;
    for (int frame = 0; state.KeepRunning(); ++frame) {
        frames.push_back(seconds_of([&] {
            const int row = frame / 10;
            player.point_at({450.0 + (frame % 10 * 40), 200.0 + (row * 12)});
            player.app().draw();
            SDL_RenderFlush(player.app().window().renderer());
        }));
    }
    std::sort(frames.begin(), frames.end());
    state.counters["ms, 99th percentile"] = 1000 * frames[frames.size() * 99 / 100];
}

}  // namespace

void add_editor_benchmarks() {
    add("editor/verdict, 101x101", "33 ms", live_check, 100);
    add("editor/frame, 2048x2048 whole", "16.7 ms", [](benchmark::State& state) { drawing(state, 0); }, 300);
    add("editor/frame, 2048x2048 close", "16.7 ms", [](benchmark::State& state) { drawing(state, 18); }, 300);
}

}  // namespace granary::bench
