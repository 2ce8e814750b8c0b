#include <sys/resource.h>

#include <csignal>

#include "game/screens/dialog.hpp"
#include "game/screens/editor/editor_screen.hpp"
#include "game/screens/editor/opening.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/screens/title_screen.hpp"
#include "game/world/replay.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/player.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

EditorScreen& open(Player& player, const std::string& path) {
    open_editor(player.game(), Draft::of_file(read_pack(path)));
    player.settle();
    return player.screen<EditorScreen>();
}

void toggle_right_of_cursor(Player& player) {
    player.press(SDLK_RIGHT);
    player.press(SDLK_SPACE);
}

/// No file can grow past a few bytes while it lives, as on a full disk.
class FullDisk {
public:
    FullDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit tiny{8, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tiny);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &before_);
        static_cast<void>(std::signal(SIGXFSZ, handler_));
    }

private:
    rlimit before_{};
    void (*handler_)(int);
};

}  // namespace

TEST_CASE("from a new pack to a won playtest to the reopened file, by keyboard") {
    const Scratch scratch;
    Player player(scratch.path());
    player.click("editor");
    toggle_right_of_cursor(player);
    player.press(SDLK_F2);
    player.type("第一关");
    player.press(SDLK_RETURN);
    player.settle();
    CHECK(player.screen<EditorScreen>().status().starts_with("Winnable in 24 steps, 51 seconds to spare"));

    player.press(SDLK_F5);
    player.win();
    CHECK(player.screen<PlayScreen>().attempt().is_won());
    player.press(SDLK_F5);
    CHECK(player.screen<EditorScreen>().document().can_undo());
    player.press(SDLK_s, KMOD_CTRL);
    player.press(SDLK_RETURN);
    player.press(SDLK_ESCAPE);
    player.settle();
    CHECK(player.sees<TitleScreen>());

    const Level saved = open(player, scratch / "packs/第一关.yaml").document().level();
    CHECK(saved.map[{3, 2}] == Tile::wall);
    CHECK(wins(make_stage(saved), saved.proof));
    CHECK_FALSE(file_exists(scratch / "progress.yaml"));
}

TEST_CASE("the live check gives the reason, and an edit drops a proof that no longer wins") {
    const Scratch scratch;
    const std::string path = scratch.write("a.yaml", pack_text("M.G", "proof: R20"));
    Player player(scratch.path());
    const EditorScreen& editor = open(player, path);
    toggle_right_of_cursor(player);
    player.settle();
    CHECK_CONTAINS(editor.status(), "Not winnable: walls cut");
    player.press(SDLK_s, KMOD_CTRL);
    player.settle();
    CHECK(read_pack(path)->pack.levels[0].proof.empty());
}

TEST_CASE("opening and saving changes nothing, and an unfinished level opens again") {
    const Scratch scratch;
    const std::string text = "# notes\r\nmood: sunny\r\nlevels:\r\n- map:   M.G   # short\r\n- map: M..\r\n";
    const std::string path = scratch.write("a.yaml", text);
    Player player(scratch.path());
    open(player, path);
    player.press(SDLK_s, KMOD_CTRL);
    player.settle();
    CHECK(read_file(path) == text);
    player.press(SDLK_PAGEDOWN);
    toggle_right_of_cursor(player);
    player.press(SDLK_s, KMOD_CTRL);
    player.settle();
    CHECK(read_file(path).starts_with(text.substr(0, text.rfind("- map"))));
    CHECK(map_text(read_pack(path)->pack.levels[1].map) == "M#.\n");
}

TEST_CASE("a sign and a cat's facing are set in the editor, raise an old pack, and show in play") {
    const Scratch scratch;
    const std::string path = scratch.write("a.yaml", pack_text("M...G ####. ..C..", "time: 9  # short"));
    Player player(scratch.path());
    EditorScreen& editor = open(player, path);
    player.click("tile-sign");
    editor.tools().move_to({3, 0});
    player.press(SDLK_RETURN);
    player.type("快到了");
    player.press(SDLK_RETURN);
    CHECK_CONTAINS(player.game().toasts.latest(), "needs format 2");
    editor.tools().move_to({2, 2});
    player.press(SDLK_p);
    for (int press = 0; press < 2; ++press) player.press(SDLK_LEFT);
    player.press(SDLK_ESCAPE);
    player.press(SDLK_s, KMOD_CTRL);
    player.settle();
    CHECK_CONTAINS(
        read_file(path),
        "    objects:\n      - {at: [3, 0], kind: sign, text: {en: 快到了}}\n      - {at: [2, 2], kind: cat, "
        "facing: left}\n");
    CHECK_CONTAINS(read_file(path), "# short");

    player.press(SDLK_F5);
    CHECK(player.screen<PlayScreen>().sign_text().empty());
    player.play(parse_recording("R20"));
    CHECK(player.screen<PlayScreen>().sign_text() == "快到了");
}

TEST_CASE("naming a level and then the pack are two steps") {
    const Scratch scratch;
    Player player(scratch.path());
    player.click("editor");
    player.press(SDLK_F2);
    player.type("One");
    player.press(SDLK_e, KMOD_CTRL);
    player.type("All");
    Document& document = player.screen<EditorScreen>().document();
    document.undo();
    CHECK(document.pack().details.name.empty());
    CHECK(document.level().name.in("en") == "One");
}

TEST_CASE("a save that fails keeps the old file and the edits") {
    const Scratch scratch;
    const std::string path = scratch.write("a.yaml", pack_text("M..G"));
    Player player(scratch.path());
    EditorScreen& editor = open(player, path);
    toggle_right_of_cursor(player);
    player.settle();
    {
        const FullDisk full;
        player.press(SDLK_s, KMOD_CTRL);
        player.settle();
    }
    CHECK_CONTAINS(player.screen<Dialog>().text(), "Not saved");
    CHECK(read_file(path) == pack_text("M..G"));
    CHECK(editor.document().is_edited());
    CHECK(list_folder(scratch / "recovery").size() > 1);
}

TEST_CASE("a file changed outside is not overwritten unasked") {
    const Scratch scratch;
    const std::string path = scratch.write("a.yaml", pack_text("M..G"));
    Player player(scratch.path());
    open(player, path);
    toggle_right_of_cursor(player);
    write_file(path, pack_text("G..M"));
    player.press(SDLK_s, KMOD_CTRL);
    player.settle();
    CHECK(read_file(path) == pack_text("G..M"));
    player.click("overwrite");
    player.settle();
    CHECK(map_text(read_pack(path)->pack.levels[0].map) == "M#.G\n");
}

TEST_CASE("closing the window asks, and work that was never saved is offered at the next start") {
    const Scratch scratch;
    const std::string path = scratch.write("a.yaml", pack_text("M..G"));
    {
        Player player(scratch.path());
        open(player, path);
        toggle_right_of_cursor(player);
        player.settle();
        player.send({SDL_QUIT});
        CHECK(player.screen<Dialog>().title() == "Save your changes?");
    }
    Player player(scratch.path());
    offer_recovery(player.game());
    player.click("recover");
    player.press(SDLK_s, KMOD_CTRL);
    player.settle();
    CHECK(map_text(read_pack(path)->pack.levels[0].map) == "M#.G\n");
    CHECK(RecoverySlot::find_abandoned(scratch.path()) == nullptr);
}

TEST_CASE("editing a campaign level from the pause menu makes the player's own copy") {
    const Scratch scratch;
    Player player(scratch.path());
    player.continue_campaign();
    player.press(SDLK_ESCAPE);
    player.click("edit");
    auto& editor = player.screen<EditorScreen>();
    CHECK(editor.project().path().empty());
    CHECK(editor.document().map() == player.game().campaign->pack.levels[0].map);
}

}  // namespace granary
