#include "engine/platform/clipboard.hpp"
#include "game/screens/dialog.hpp"
#include "game/screens/editor/editor_screen.hpp"
#include "game/screens/editor/opening.hpp"
#include "game/screens/packs/packs_screen.hpp"
#include "game/screens/packs/receiving.hpp"
#include "game/screens/play/play_screen.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/player.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/testing.hpp"

namespace granary {

TEST_CASE("one player makes and shares a pack, and another installs and wins it") {
    const Scratch author_folder;
    const Scratch friend_folder;
    const std::string parcel = author_folder / "gift.yaml";
    {
        Player author(author_folder.path());
        author.click("editor");
        author.press(SDLK_DOWN);
        author.press(SDLK_SPACE);
        author.click("share");
        author.type("Gift");
        author.press(SDLK_TAB);
        author.type("小林");
        author.press(SDLK_RETURN);
        author.settle();
        author.click("to-file");
        engine::set_clipboard_text(parcel);
        author.press(SDLK_v, KMOD_CTRL);
        author.press(SDLK_RETURN);
    }
    CHECK_FALSE(read_pack(parcel)->pack.levels[0].proof.empty());
    CHECK(read_pack(parcel)->pack.details.id == "gift");
    CHECK(read_pack(parcel)->pack.details.author.in("en") == "小林");

    Player player(friend_folder.path());
    player.drop_file(parcel);
    player.settle();
    CHECK(player.screen<PacksScreen>().summary() == "0 of 1 won, 1 of 1 proved winnable");
    player.press(SDLK_RETURN);
    player.press(SDLK_RETURN);
    CHECK(player.screen<PlayScreen>().attempt().world().stage->map[{2, 3}] == Tile::wall);
    player.win();
    player.press(SDLK_ESCAPE);
    player.press(SDLK_ESCAPE);

    engine::set_clipboard_text(read_file(parcel) + "  - map: M.G\n");
    player.press(SDLK_v, KMOD_CTRL);
    player.settle();
    CHECK(player.screen<PacksScreen>().summary() == "1 of 2 won, 2 of 2 proved winnable");
}

TEST_CASE("a nameless pack keeps one id of its own from share to share, and is asked its name once") {
    const Scratch scratch;
    Player player(scratch.path());
    const auto shared_id = [&player] {
        player.settle();
        player.click("to-clipboard");
        return parse_pack(engine::clipboard_text(), "pasted")->id();
    };
    player.click("editor");
    player.click("share");
    player.press(SDLK_RETURN);
    const std::string id = shared_id();
    CHECK(id.starts_with("my-pack-"));

    player.press(SDLK_DOWN);
    player.press(SDLK_SPACE);
    player.click("share");
    CHECK(shared_id() == id);
}

TEST_CASE("a saved pack stays saved when Share gives it a name") {
    const Scratch scratch;
    Player player(scratch.path());
    player.click("editor");
    player.press(SDLK_s, KMOD_CTRL);
    player.press(SDLK_RETURN);
    player.click("share");
    player.type("Mia's barn");
    player.press(SDLK_RETURN);
    player.settle();
    player.click("to-clipboard");
    player.settle();
    CHECK_FALSE(player.screen<EditorScreen>().document().is_edited());
    CHECK_CONTAINS(read_file(std::filesystem::directory_iterator(player.game().library.folder())->path()),
                   "Mia's barn");
}

TEST_CASE("Share names the levels that are not proved") {
    const Scratch scratch;
    Player player(scratch.path());
    player.drop_file(scratch.write("a.yaml", "levels:\n- map: MG\n- map: M#G\n"));
    player.settle();
    player.click("share");
    player.settle();
    CHECK_CONTAINS(player.app().outline().texts.back(), "Level 2 is not proved");
    player.click("to-clipboard");
    CHECK_CONTAINS(engine::clipboard_text(), "proof: R10");
}

TEST_CASE("a broken pack shows its error, harms no other, and is removed only after asking") {
    const Scratch scratch;
    const std::string broken = scratch.write("packs/a.yaml", pack_text("M$G"));
    scratch.write("packs/b.yaml", pack_text("MG"));
    Player player(scratch.path());
    player.click("packs");
    player.click("row-3");
    player.settle();
    CHECK_CONTAINS(player.screen<PacksScreen>().summary(), "1 of 1 proved");
    player.click("row-2");
    CHECK_CONTAINS(player.screen<PacksScreen>().summary(), "unknown tile");
    player.click("remove");
    CHECK(file_exists(broken));
    player.click("remove");
    CHECK_FALSE(file_exists(broken));
    CHECK(file_exists(scratch / "old-packs/a.yaml"));
}

TEST_CASE("a dropped maze becomes a pack, or a level in the editor, once its walls are known") {
    const Scratch scratch;
    const std::string maze = scratch.write("homework.txt", "00000\n01110\n00000\n");
    Player player(scratch.path());
    player.drop_file(maze);
    player.click("wall 0");
    CHECK(map_text(player.screen<PacksScreen>().chosen().file->pack.levels[0].map) == "#####\n#.MG#\n#####\n");
    player.click("edit");
    player.drop_file(scratch.write("more.txt", "#S.E#"));
    CHECK(player.screen<EditorScreen>().document().pack().levels.size() == 2);
}

TEST_CASE(
    "each changed copy that is shared has the next revision, and an old one pasted back replaces nothing unasked") {
    const Scratch scratch;
    const std::string path =
        scratch.write("packs/gift.yaml", "id: gift\nname: Gift\nauthor: Li\n" + pack_text("M..G ...."));
    Player player(scratch.path());
    open_editor(player.game(), draft_for(player.game(), read_pack(path), 0));
    const auto share = [&player] {
        player.click("share");
        player.settle();
        player.click("to-clipboard");
        player.settle();
        return parse_pack(engine::clipboard_text(), "pasted");
    };
    const SharedPackFile first = share();
    CHECK(first->pack.details.revision == 1);
    CHECK(share()->pack.details.revision == 1);
    player.press(SDLK_DOWN);
    player.press(SDLK_SPACE);
    player.press(SDLK_s, KMOD_CTRL);
    player.settle();
    const bool is_shared_again = GENERATE(false, true);
    if (is_shared_again) CHECK(share()->pack.details.revision == 2);
    const std::string working = read_file(path);
    CHECK(read_pack(path)->pack.details.revision == (is_shared_again ? 2 : 1));

    engine::set_clipboard_text(first->bytes());
    receive_clipboard(player.game());
    CHECK(player.screen<Dialog>().title() == player.game().strings(is_shared_again ? "packs.newer" : "packs.changed"));
    CHECK(read_file(path) == working);
    player.click("replace");
    CHECK(read_file(scratch / "old-packs/gift.yaml") == working);
}

}  // namespace granary
