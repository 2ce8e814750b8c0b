#include <future>

#include "game/editor/new_levels.hpp"
#include "game/files/pack_writer.hpp"
#include "game/screens/editor/editor_screen.hpp"
#include "game/screens/editor/opening.hpp"
#include "game/screens/packs/packs_screen.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/screens/title_screen.hpp"
#include "game/screens/wait_dialog.hpp"
#include "game/solver/grain_tour.hpp"
#include "tests/support/command.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/player.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

/// Its proof takes minutes to replay.
std::string long_proof_pack() {
    return pack_text("M.....G ####### t.t.t.t t.t.t.t t.t.t.t t.t.t.t #######",
                     "view: side\ntime: 999999\nproof: LR59999000 R99");
}

/// Counts the checks of a budget that refuses from the `most`th on.
int checks_made(int most, const std::function<void(const Budget&)>& work) {
    int made = 0;
    work(Budget([&](int /*done*/) { return ++made < most; }));
    return made;
}

Level hard_level(int seconds) {
    Level level = starting_level(View::side);
    Area{{16, 0}, {19, 11}}.each([&](Cell cell) { level.map[cell] = cell.y == 11 ? Tile::trap : Tile::wall; });
    level.seconds = seconds;
    return level;
}

}  // namespace

TEST_CASE("dropping a job doesn't wait for its work, which is told to stop") {
    std::promise<void> dropped;
    std::promise<bool> may_go_on;
    engine::Jobs jobs;
    {
        const auto job = jobs.start([&](const Budget& budget) {
            dropped.get_future().wait();
            may_go_on.set_value(budget.allows(0));
            return 0;
        });
    }
    dropped.set_value();
    CHECK_FALSE(may_go_on.get_future().get());
}

TEST_CASE("every search and replay stops at once when its budget refuses") {
    const Level slow = parse_pack(long_proof_pack(), "a.yaml")->pack.levels[0];
    const SharedStage stage = make_stage(slow);
    const SharedStage hard = make_stage(hard_level(99));
    const auto stops = [](const std::function<void(const Budget&)>& work) {
        const int made = checks_made(3, work);
        return made >= 3 && made < 10;
    };
    CHECK(stops([&](const Budget& budget) { CHECK(prove(stage, slow.proof, budget).status == Status::unknown); }));
    CHECK(stops([&](const Budget& budget) { CHECK_FALSE(reaches(Goal::win, stage, slow.proof, budget).has_value()); }));
    CHECK(stops([&](const Budget& budget) { way_of(World(stage), parse_recording(slow.proof), budget); }));
    CHECK(stops([&](const Budget& budget) { CHECK(solve(hard, budget).status == Status::unknown); }));
    CHECK(stops([&](const Budget& budget) { CHECK_FALSE(win_with_all_grain(hard, budget).win); }));
}

TEST_CASE("a proof that is too long to replay is called neither wrong nor right, and is kept") {
    const Scratch scratch;
    const Ran ran = run_granary(scratch, {"check", scratch.write("a.yaml", long_proof_pack()), "--budget", "0.05"});
    CHECK(ran.status == 1);
    CHECK_CONTAINS(ran.out, "not known: the stored proof is too long");
    CHECK(ran.err.empty());

    Level level = read_pack(scratch / "a.yaml")->pack.levels[0];
    CHECK_FALSE(renew_proofs(level, {}, Budget::unlimited().at_most(5)).is_winnable);
    CHECK(level.proof == "LR59999000 R99");
}

TEST_CASE("the packs screen takes keys while a long proof is replayed") {
    const Scratch scratch;
    scratch.write("packs/long.yaml", long_proof_pack());
    Player player(scratch.path());
    player.click("packs");
    player.click("row-2");
    player.wait(1);
    CHECK_CONTAINS(player.screen<PacksScreen>().summary(), "checking");
    player.press(SDLK_ESCAPE);
    CHECK(player.sees<TitleScreen>());
}

TEST_CASE("Save writes at once, and a level after hard ones still gets its proof", "[slow]") {
    const Scratch scratch;
    Player player(scratch.path());
    Draft draft = Draft::blank(scratch / "a.yaml");
    draft.pack.levels = {hard_level(98), hard_level(99), level_from("M.G")};
    open_editor(player.game(), std::move(draft));
    Project& project = player.screen<EditorScreen>().project();
    player.press(SDLK_s, KMOD_CTRL);
    while (!project.is_proving()) player.wait(1);
    CHECK(read_pack(scratch / "a.yaml")->pack.levels.size() == 3);

    player.press(SDLK_ESCAPE);
    player.settle();
    CHECK(player.sees<TitleScreen>());
    CHECK(read_pack(scratch / "a.yaml")->pack.levels[2].proof == "R20");
}

TEST_CASE("the way through a maze follows the mouse off it, through a burrow and past a key") {
    const Scratch scratch;
    Player player(scratch.path());
    const auto& screen = player.game().screens.push<PlayScreen>(
        player.game(), Session::of_level(Session::Mode::quick, level_from("x1#1..M.XG")));
    const auto way_after = [&](const char* keys) {
        player.play(parse_recording(keys));
        player.wait(2);
        std::string columns;
        for (const Cell cell : screen.guide().way()->cells) columns += std::to_string(cell.x);
        return columns;
    };
    player.press(SDLK_h);
    while (screen.guide().way()->empty()) player.wait(1);
    CHECK(way_after("R10") == "765431013456789");
    CHECK(way_after("L40") == "1013456789");
    CHECK(way_after("L10 R20") == "456789");
}

}  // namespace granary
