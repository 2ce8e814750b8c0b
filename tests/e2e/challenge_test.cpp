#include <cstdlib>

#include "engine/platform/clipboard.hpp"
#include "game/files/share_code.hpp"
#include "game/screens/daily_screen.hpp"
#include "game/screens/packs/packs_screen.hpp"
#include "game/screens/packs/share_screen.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/screens/title_screen.hpp"
#include "game/view/pictures.hpp"
#include "tests/support/player.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

void open_message(Player& player, const std::string& text) {
    engine::set_clipboard_text(text);
    player.press(SDLK_v, KMOD_CTRL);
    player.settle();
}

void finish_with(Player& player, const char* keys) {
    player.play(parse_recording(keys));
    player.wait(60);
}

std::string last_words(Player& player) { return player.app().outline().texts.back(); }

std::vector<std::string> ghost_names(Player& player) {
    std::vector<std::string> names;
    for (const RivalFigure& rival : player.screen<PlayScreen>().rivals()) names.emplace_back(rival.name);
    return names;
}

}  // namespace

TEST_CASE("a challenge goes to a friend, who races it, keeps the level and answers in one step") {
    const Scratch anns;
    const Scratch bobs;
    std::string message = code_of("id: lane\nname: Lane\nlevels: [{map: M......G}]");
    {
        Player ann(anns.path());
        open_message(ann, "Try this! " + message);
        REQUIRE(ann.sees<PlayScreen>());
        CHECK(ann.app().outline().texts.at(1) == "Lane");
        finish_with(ann, "L30 R70");
        ann.click("share");
        ann.type("Ann <i>");
        ann.press(SDLK_RETURN);
        message = engine::clipboard_text();
        ann.click("keep");
        ann.press(SDLK_ESCAPE);
        ann.settle();
        CHECK(ann.sees<PacksScreen>());
    }
    {
        bobs.write("settings.yaml", "name: Bob\nsite: example.org\n");
        Player bob(bobs.path());
        open_message(bob, message);
        bob.play(parse_recording("R10"));
        CHECK(ghost_names(bob) == std::vector<std::string>{"Ann <i>"});
        finish_with(bob, "R60");
        CHECK(last_words(bob) == "You beat Ann <i> by 0.48 s!");
        bob.press(SDLK_RETURN);
        message = engine::clipboard_text();
        CHECK(message.starts_with("https://example.org#GRANARY:"));
        bob.press(SDLK_ESCAPE);
        CHECK(bob.screen<Dialog>().title() == "Keep this among your packs?");
        bob.press(SDLK_ESCAPE);
        CHECK(bob.game().library.labels().empty());
    }
    Player ann(anns.path());
    const std::string installed = read_file(anns / "packs/lane.yaml");
    open_message(ann, message);
    ann.play(parse_recording("L10"));
    CHECK(ghost_names(ann) == std::vector<std::string>{"Bob", ""});
    finish_with(ann, "R70");
    CHECK(last_words(ann) == "Bob is ahead by 0.15 s.");
    ann.click("times");
    CHECK(ann.widget("row-0").text == "1. Bob");
    CHECK(ann.widget("row-1").note == "1.33 s");
    ann.press(SDLK_ESCAPE);
    ann.press(SDLK_ESCAPE);
    CHECK(ann.sees<TitleScreen>());
    CHECK(read_file(anns / "packs/lane.yaml") == installed);
    CHECK(ann.game().library.labels().size() == 1);
}

TEST_CASE("a stranger's pack adds no wins to the player's own of that id, and keeps them when it is kept") {
    const Scratch scratch;
    Player player(scratch.path());
    player.drop_file(scratch.write("lane.yaml", "{id: lane, author: Me, levels: [{id: one, map: M.....G}]}"));
    player.settle();
    open_message(player, code_of("{id: lane, author: Ann, levels: [{id: one, map: M..G}]}"));
    const std::string level = fingerprint(player.screen<PlayScreen>().session().level());
    finish_with(player, "R40");
    CHECK_FALSE(player.game().progress.has_won("lane", level, "one"));
    player.click("keep");
    player.click("cancel");
    player.click("keep");
    player.click("keep-both");
    CHECK(player.game().progress.record("lane-2", level) != nullptr);
    CHECK_FALSE(player.game().progress.has_won("lane", level, "one"));
}

TEST_CASE("a later revision updates its pack, even with runs in it, and nameless runs are all kept") {
    const Scratch scratch;
    Player player(scratch.path());
    player.drop_file(scratch.write("a.yaml", "{id: lane, revision: 1, levels: [{map: M..G}]}"));
    player.settle();
    const std::string update =
        "{id: lane, revision: 2, levels: [{map: M..G, runs: [{recording: R40}, {recording: L5 R40}]}]}";
    player.drop_file(scratch.write("b.yaml", update));
    player.settle();
    CHECK(read_file(scratch / "packs/lane.yaml") == update);
    const Level level = parse_pack(update, "b")->pack.levels[0];
    player.game().progress.add_friends(check_runs({&level, 1}, Budget::unlimited()).winning);
    CHECK(Progress(scratch.path()).friends_on(fingerprint(level)).size() == 2);
}

TEST_CASE("three ghosts run at once, the sender's among them, and a run that doesn't win is left out") {
    const Scratch scratch;
    Player player(scratch.path());
    const std::string file = scratch.write("lane.yaml", R"(levels:
  - map: M...G
    runs: [{by: Slow, recording: L40 R40}, {by: Cheat, recording: R1}, {by: A, recording: R40},
           {by: B, recording: L1 R40}, {by: C, recording: L2 R40}])");
    SECTION("dropped") { player.drop_file(file); }
    SECTION("played as it lies") {
        player.game().screens.push<PlayScreen>(player.game(), Session::of_pack(read_pack(file), 0));
    }
    player.settle();
    player.play(parse_recording("L5"));
    CHECK(ghost_names(player) == std::vector<std::string>{"Slow", "A", "B"});
    CHECK(player.game().toasts.texts().back().ends_with("left out: Cheat"));
}

TEST_CASE("in a puzzle moves are compared, and a friend's solution shows only after a win") {
    const Scratch scratch;
    Player player(scratch.path());
    open_message(
        player, code_of("levels: [{time: none, need: {sacks: 1}, map: .MS.G, runs: [{by: Ann, recording: L10 R40}]}]"));
    player.press(SDLK_RIGHT);
    player.wait(20);
    CHECK(ghost_names(player).empty());
    player.press(SDLK_ESCAPE);
    player.click("times");
    player.click("row-0");
    CHECK_FALSE(player.sees<PlayScreen>());
    player.press(SDLK_ESCAPE);
    player.click("retry");
    player.play_proof(player.screen<PlayScreen>().session().level());
    player.wait(60);
    CHECK(last_words(player) == "You beat Ann by 2 moves!");
    player.click("times");
    player.click("row-1");
    player.wait(70);
    CHECK(player.world().pieces.moves == 5);
}

TEST_CASE("a quick maze is shared as the very maze that was dealt") {
    const Scratch scratch;
    Player player(scratch.path());
    player.click("quick");
    player.click("play");
    const Map dealt = player.world().stage->map;
    const bool is_won = GENERATE(false, true);
    is_won ? player.win() : player.press(SDLK_ESCAPE);
    player.click("share");
    player.click("copy-link");
    const SharedPackFile sent = parse_pack(engine::clipboard_text(), "a");
    CHECK(make_stage(sent->pack.levels[0])->map == dealt);
    CHECK(check_runs(sent->pack.levels, Budget::unlimited()).winning.size() == (is_won ? 1U : 0U));
}

TEST_CASE("a pack that is too long for a chat offers its file, and one of its levels still fits") {
    const Scratch scratch;
    Player player(scratch.path());
    player.click("packs");
    player.click("share");
    player.settle();
    CHECK(last_words(player) == "This is too long for most chats. Send the file instead.");
    CHECK(player.screen<ShareScreen>().form().focus_id() == "to-file");
    player.click("what");
    player.click("copy-link");
    const SharedPackFile sent = parse_pack(engine::clipboard_text(), "a");
    CHECK(home_of(*sent, player.game().campaign, player.game().library) == player.game().campaign);
}

TEST_CASE("the daily run is sent with its runs in one message, and is won there as the day's own", "[slow]") {
    constexpr Day day = std::chrono::year(2027) / 1 / 1;
    const auto win_all = [](Player& player) {
        for (int level = 0; level < kDailyLevels; ++level) {
            player.world().stage->is_step_puzzle() ? player.play_proof({}) : player.win();
            player.wait(60);
            player.press(level + 1 < kDailyLevels ? SDLK_RETURN : SDLK_ESCAPE);
        }
    };
    std::string message;
    {
        const Scratch scratch;
        Player player(scratch.path());
        open_daily_run(player.game(), day);
        player.settle();
        player.click("play");
        win_all(player);
        player.click("share");
        player.click("copy-link");
        message = engine::clipboard_text();
    }
    CHECK(message.size() < kLongestMessage);
    const Scratch scratch;
    Player player(scratch.path());
    open_message(player, message);
    CHECK(player.screen<PlayScreen>().race().table().size() == 1);
    win_all(player);
    CHECK(player.sees<TitleScreen>());
    CHECK(streak_on(day, player.game().progress) == 1);
}

TEST_CASE("a picture, a sheet and a pack are each saved under their own extension, typed or not") {
    const auto [button, typed, saved, first_bytes] =
        GENERATE(table<std::string, std::string, std::string, std::string>({{"to-picture", "a.png", "a.png", "\x89PNG"},
                                                                            {"to-picture", "a.PNG", "a.PNG", "\x89PNG"},
                                                                            {"to-picture", "a", "a.png", "\x89PNG"},
                                                                            {"to-sheet", "a.html", "a.html", "<!"},
                                                                            {"to-sheet", "a.yaml", "a.yaml.html", "<!"},
                                                                            {"to-file", "a.yml", "a.yml", ""},
                                                                            {"to-file", "a", "a.yaml", ""}}));
    const Scratch scratch;
    Player player(scratch.path());
    open_message(player, code_of("levels: [{map: M..G}]"));
    finish_with(player, "R40");
    player.click("share");
    player.settle();
    player.click(button);
    player.settle();
    player.press(SDLK_a, KMOD_CTRL);
    engine::set_clipboard_text(scratch / typed);
    player.press(SDLK_v, KMOD_CTRL);
    player.press(SDLK_RETURN);
    CHECK(read_file(scratch / saved).starts_with(first_bytes));
}

TEST_CASE("a scanner reads the link from a level's picture") {
    const Scratch scratch;
    const std::string link = link_of("https://example.org/", code_of("levels: [{name: 你好, map: M..G}]"));
    scratch.write("a.png", postcard_png(Resources::find(), parse_pack(link, "a")->pack.levels[0],
                                        {"你好", "Granary", "Scan"}, QrCode::of(link).value()));
    const std::string command =
        "zbarimg --quiet --raw --nodbus '" + (scratch / "a.png") + "' >'" + (scratch / "read") + "'";
    // NOLINTNEXTLINE(bugprone-command-processor): the paths are the test's own
    REQUIRE(std::system(command.c_str()) == 0);
    CHECK(read_file(scratch / "read") == link + "\n");
}

}  // namespace granary
