#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "game/campaign/friends.hpp"
#include "game/campaign/wins.hpp"
#include "game/editor/draft.hpp"
#include "game/files/pack_store.hpp"
#include "game/files/pack_writer.hpp"
#include "game/files/progress.hpp"
#include "game/files/settings.hpp"
#include "game/world/replay.hpp"
#include "game/world/score.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

pid_t in_another_process(const std::function<void()>& work) {
    const pid_t child = fork();
    if (child != 0) return child;
    work();
    _exit(0);
}

}  // namespace

// The files stand for what players have stored. They are never to be changed to suit the code.
TEST_CASE("a pack, progress and settings of format 1 open whole, and their recordings win") {
    const Scratch scratch;
    std::filesystem::copy(GRANARY_SOURCE "/tests/files/format-1", scratch.path());
    const SharedPackFile file = read_pack(scratch / "pack.yaml");
    Progress progress(scratch.path());
    CHECK(file->problems.empty());
    CHECK(progress.take_notices().empty());
    REQUIRE(file->pack.levels.size() == 9);
    for (const Level& level : file->pack.levels) {
        CAPTURE(level.id);
        const SharedStage stage = make_stage(level);
        CHECK(wins(stage, level.proof));
        if (stage->grain > 0) CHECK(wins_with_all_grain(stage, level.grain_proof));
        const Record* const record = progress.record("keepsake", fingerprint(level));
        REQUIRE(record != nullptr);
        const World end = replay(stage, parse_recording(record->recording));
        CHECK(end.ticks == record->ticks);
        CHECK(score_of(end).total() == record->score);
    }
    CHECK(progress.has_won("other", "helped"));
    CHECK(progress.has_skipped("other", "left"));
    CHECK(progress.runs("other") == std::vector<Run>{{1798275600000, 4321, 7}});

    SettingsFile settings(scratch.path());
    Settings stored{Language::zh, 20, 30, 120, 70, true, true, true, false, false};
    stored.bindings[static_cast<std::size_t>(Control::jump)] = {"K", "", "Pad RT"};
    CHECK(*settings == stored);
    CHECK(settings.take_notices().empty());
}

TEST_CASE("a recovery copy of format 1 is offered, and opens whole") {
    const Scratch scratch;
    const std::string bytes = read_file(GRANARY_SOURCE "/tests/files/format-1/unsaved-1.yaml");
    scratch.write("recovery/unsaved-1.yaml", bytes);
    const Draft draft = Draft::of_recovery(RecoverySlot::find_abandoned(scratch.path()));
    CHECK(write_pack(draft.pack, draft.original.get()).bytes == bytes);
    CHECK(wins(make_stage(draft.pack.levels.at(0)), draft.pack.levels[0].proof));
}

TEST_CASE("a pack, progress, settings and a challenge of format 2 open whole, and their recordings win") {
    const Scratch scratch;
    std::filesystem::copy(GRANARY_SOURCE "/tests/files/format-2", scratch.path());
    const SharedPackFile file = read_pack(scratch / "pack.yaml");
    Progress progress(scratch.path());
    CHECK(file->problems.empty());
    CHECK(progress.take_notices().empty());
    REQUIRE(file->pack.levels.size() == 8);
    for (const Level& level : file->pack.levels) {
        CAPTURE(level.id);
        CHECK(wins_with_all_grain(make_stage(level), level.grain_proof));
        const Record* const record = progress.record("heirloom", fingerprint(level));
        REQUIRE(record != nullptr);
        CHECK(record_of(replay(make_stage(level), parse_recording(record->recording)), level.proof) == *record);
    }
    CHECK(file->journey.label_of(7) == "2-1");
    CHECK(progress.has_seen_scene("heirloom", "toms-own-gate"));
    const CheckedRuns runs = check_runs(read_pack(scratch / "challenge.txt")->pack.levels, Budget::unlimited());
    CHECK(runs.winning.at(0).by == "小明");
    CHECK(runs.winning == progress.friends_on(fingerprint(file->pack.levels[3])));

    SettingsFile settings(scratch.path());
    CHECK(*settings == Settings{.language = Language::zh, .name = "小红", .site = "https://example.org/granary/"});
    CHECK(settings.take_notices().empty());
}

TEST_CASE("killed 200 times while it saves, every file is the old version or the new", "[slow]") {
    const Scratch scratch;
    const std::array packs{Pack{{}, {level_from("M.G")}}, Pack{{}, std::vector(50, level_from(kFirstSteps))}};
    const auto save_all = [&](int turn) {
        Progress(scratch.path()).add_win("pack", "a", {turn, 10, "R10"});
        SettingsFile(scratch.path()).change([turn](Settings& settings) {
            settings.music = settings.sound = turn % 100;
        });
        store_pack(packs[static_cast<std::size_t>(turn % 2)], nullptr, scratch / "pack.yaml");
    };
    save_all(1);
    engine::Random random(1);
    int turn = 1;
    for (int kills = 0; kills < 200; ++kills) {
        const pid_t child = in_another_process([&] {
            while (true) save_all(++turn);
        });
        usleep(static_cast<useconds_t>(random.between(500, 20'000)));
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);

        Progress progress(scratch.path());
        SettingsFile settings(scratch.path());
        REQUIRE((progress.take_notices().empty() && settings.take_notices().empty()));
        REQUIRE(progress.record("pack", "a")->score >= turn);
        turn = static_cast<int>(progress.record("pack", "a")->score);
        REQUIRE(settings->music == settings->sound);
        REQUIRE(read_pack(scratch / "pack.yaml")->pack.levels.size() % 49 == 1);
    }
    CHECK(turn > 1);
}

TEST_CASE("two processes that save at once lose no record", "[slow]") {
    const Scratch scratch;
    const auto win_many = [&](const char* pack) {
        Progress progress(scratch.path());
        for (int level = 0; level < 40; ++level) progress.add_win(pack, std::to_string(level), {1, 10, "R10"});
    };
    const pid_t child = in_another_process([&] { win_many("one"); });
    win_many("other");
    waitpid(child, nullptr, 0);
    const Progress progress(scratch.path());
    for (int level = 0; level < 40; ++level)
        CHECK((progress.has_won("one", std::to_string(level)) && progress.has_won("other", std::to_string(level))));
}

}  // namespace granary
