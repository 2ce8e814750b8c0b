#include "engine/platform/clipboard.hpp"
#include "game/editor/par.hpp"
#include "game/screens/editor/opening.hpp"
#include "game/screens/editor/study_screen.hpp"
#include "game/screens/play/play_screen.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/player.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

struct Designer {
    Scratch scratch;
    Player player{scratch.path()};
    Path path = scratch / "a.yaml";

    EditorScreen& editor() { return player.screen<EditorScreen>(); }
    std::string rows() { return map_text(editor().document().map()); }
    void open(std::string_view map, const std::string& fields = "") {
        write_file(path, pack_text(map, fields));
        open_editor(player.game(), Draft::of_file(read_pack(path)));
        player.settle();
    }
    Point point_of(Cell cell) {
        player.app().draw();
        return editor().pane().window().camera().rect_of(cell).centre() * (1 / player.app().canvas().scale());
    }
    void drag(Cell from, Cell to) {
        player.pointer_button(point_of(from), true);
        player.point_at(point_of(to));
        player.pointer_button(point_of(to), false);
    }
    void draw(const std::string& kind, Cell cell) {
        player.click("tile-" + kind);
        drag(cell, cell);
    }
    void fill_in(const std::string& id, const std::string& text) {
        player.click(id);
        player.type(text);
    }
    void take_suggested_par() {
        player.click("medals");
        player.settle();
        player.click("suggest");
        player.click("done");
    }
    Pack saved() {
        player.press(SDLK_s, KMOD_CTRL);
        player.settle();
        return read_pack(path)->pack;
    }
};

}  // namespace

TEST_CASE_METHOD(Designer,
                 "a pack in two languages, with a sack puzzle, a lift and every medal proved, needs no text editor",
                 "[slow]") {
    open_editor(player.game(), Draft::blank(path));
    draw("sack", {4, 4});
    draw("grain", {8, 2});
    player.click("medals");
    player.click("need-sacks");
    player.click("limit");
    player.click("done");
    take_suggested_par();
    player.click("texts");
    fill_in("name-en", "Home");
    fill_in("name-zh", "回家");
    fill_in("hint-zh", "推！");
    player.click("other");
    fill_in("name-zh", "丰收");
    fill_in("name-en", "Harvest");
    player.click("done");

    player.click("add-level");
    player.click("view");
    player.click("eraser");
    for (const int y : {12, 13}) drag({6, y}, {19, y});
    player.settle();
    CHECK(editor().check().latest()->verdict.dead_end == Cell{5, 11});
    draw("lift", {6, 12});
    player.click("done");
    drag({10, 12}, {18, 12});
    draw("grain", {12, 9});
    take_suggested_par();

    const Pack pack = saved();
    CHECK(pack.details.name.in("en") + pack.details.name.in("zh") == "Harvest丰收");
    CHECK(pack.levels[0].name.in("en") + pack.levels[0].name.in("zh") == "Home回家");
    CHECK(pack.levels[0].need.sacks == 1);
    CHECK(pack.levels[0].seconds == kNoTimeLimit);
    CHECK(pack.levels[1].objects.at(0).get<Cell>(Property::to) == Cell{18, 12});
    CHECK((pack.levels[0].par_moves && pack.levels[1].par));
    for (const Level& level : pack.levels) {
        const World end = replay(make_stage(level), parse_recording(level.proof));
        CHECK((end.outcome == Outcome::won && meets_par(level, end)));
        CHECK(wins_with_all_grain(make_stage(level), level.grain_proof));
    }
    player.click("share");
    player.settle();
    CHECK(player.game().screens.top().form().captions().front().text == "Ready to share");
}

TEST_CASE_METHOD(Designer, "a walled-in grain is pointed at, its lost proof is told of, and Share warns of the medal") {
    open("M..* G...", "name: One\ngrain-proof: R30 D10 L30");
    CHECK(editor().status().starts_with("Winnable in"));
    draw("wall", {2, 0});
    draw("wall", {3, 1});
    player.settle();
    CHECK(editor().status() == "Winnable, but the grain at 3,0 can't be reached");
    CHECK(saved().levels[0].grain_proof.empty());
    CHECK_CONTAINS(player.game().toasts.latest(), "no longer takes all the grain");
    player.click("share");
    player.click("share");
    player.settle();
    CHECK(player.app().outline().texts.back().starts_with(
        "In level 1, no known run meets the par or takes all the grain."));
}

TEST_CASE_METHOD(Designer, "a playtest's time can be the par, until the level changes") {
    open("M...G");
    player.press(SDLK_F5);
    player.play(parse_recording("R10 -25 R30"));
    player.wait(120);
    player.press(SDLK_F5);
    player.settle();
    player.click("medals");
    player.click("use-mine");
    CHECK(editor().document().level().par == Decimal{1'100'000});
    player.click("done");
    draw("mud", {2, 0});
    player.settle();
    CHECK(editor().own_win() == nullptr);
}

TEST_CASE_METHOD(Designer,
                 "the solver's win is scrubbed through by moves, and a harder level is one click and one undo away") {
    open("M.... .#S#. ..... ..p..", "goal: plates");
    const std::string before = rows();
    player.press(SDLK_k);
    player.settle();
    auto& study = player.screen<StudyScreen>();
    CHECK(study.report().starts_with("Winnable in 4 moves, and no fewer"));
    for (int moves = 0; moves < 3; ++moves) player.press(SDLK_RIGHT);
    CHECK(study.moment()->pieces.moves == 3);
    player.press(SDLK_p);
    player.wait(200);
    CHECK(study.moment()->outcome == Outcome::won);
    player.click("harder-1");
    player.settle();
    CHECK_FALSE(study.report().starts_with("Winnable in 4"));
    player.click("undo");
    CHECK(rows() == before);
}

TEST_CASE_METHOD(Designer, "a paste replaces the selection, and asks before it is cut off") {
    open("M.. .#G");
    for (const SDL_Keycode key : {SDLK_a, SDLK_c, SDLK_v}) player.press(key, KMOD_CTRL);
    CHECK(rows() == "M..\n.#G\n");
    player.press(SDLK_ESCAPE);
    engine::set_clipboard_text("****\n");
    player.press(SDLK_DOWN);
    player.press(SDLK_v, KMOD_CTRL);
    player.press(SDLK_RETURN);
    CHECK(rows() == "M..\n.#G\n");
    player.click("grow");
    CHECK(rows() == "M..#\n****\n");
}

TEST_CASE_METHOD(Designer, "a level turns with its cats, and a sack that is drawn on a plate stands on it") {
    open("M.p C#G", "objects: [{at: [0, 1], kind: cat, facing: up}]");
    draw("sack", {2, 0});
    player.press(SDLK_r, KMOD_SHIFT);
    CHECK(rows() == "CM\n#.\nGp\n");
    CHECK(editor().document().level().objects ==
          Objects{{{0, 0}, Tile::cat, {{Property::facing, Direction::right}}}, {{1, 2}, Tile::sack}});
}

TEST_CASE_METHOD(Designer, "a selected object has its properties in the panel") {
    open("M.C.G");
    player.click("select");
    drag({2, 0}, {2, 0});
    player.click("facing");
    CHECK(editor().document().level().objects.at(0).get<Direction>(Property::facing) == Direction::right);
}

TEST_CASE_METHOD(Designer, "the minimap shows only for a map that doesn't fit, and a press on it looks there") {
    open("M.G");
    CHECK(editor().pane().minimap().rect() == Rect{});
    player.press(SDLK_ESCAPE);
    open("M" + std::string(198, '.') + "G " + std::string(200, '#'), "view: side");
    player.app().draw();
    player.app().draw();
    const Point middle = editor().pane().minimap().rect().centre();
    player.pointer_button(middle, true);
    player.pointer_button(middle, false);
    CHECK(std::abs(editor().pane().window().camera().centre.x - 100) < 2);
    CHECK_FALSE(editor().document().is_edited());
}

TEST_CASE_METHOD(Designer, "the pointers stay away once they are closed, and the last pack reopens") {
    const auto has_pointer = [this] {
        player.app().draw();
        return editor().form().find("no-pointers") != nullptr;
    };
    open_editor(player.game(), Draft::blank());
    draw("grain", {8, 8});
    CHECK(has_pointer());
    player.click("no-pointers");
    player.press(SDLK_z, KMOD_CTRL);
    player.press(SDLK_n, KMOD_CTRL);
    CHECK_FALSE(has_pointer());
    player.press(SDLK_ESCAPE);
    open("M*G");
    player.press(SDLK_ESCAPE);
    player.click("editor");
    CHECK(rows() == "M*G\n");
    player.press(SDLK_n, KMOD_CTRL);
    player.press(SDLK_o, KMOD_SHIFT);
    player.click("recent-1");
    CHECK(rows() == "M*G\n");
}

TEST_CASE_METHOD(Designer, "a pack that is dropped or pasted adds its levels, in one step") {
    open("M.G", "id: one");
    const std::string other = pack_text("MSG", "id: one") + "  - {id: two, map: GM}\n";
    player.drop_file(scratch.write("b.yaml", other));
    engine::set_clipboard_text(other);
    player.press(SDLK_v, KMOD_CTRL);
    CHECK(editor().document().pack().levels.size() == 5);
    player.press(SDLK_z, KMOD_CTRL);
    const Pack pack = saved();
    CHECK(pack.details.format == kFormat2);
    CHECK(level_id(pack, 0) + level_id(pack, 1) + level_id(pack, 2) == "one2two");
}

TEST_CASE_METHOD(Designer,
                 "a file that is changed outside is read again if nothing would be lost, and else on request") {
    const auto change_outside = [this](const std::string& text) {
        const auto before = std::filesystem::last_write_time(path);
        write_file(path, text);
        std::filesystem::last_write_time(path, before + std::chrono::seconds(1));
        player.settle();
    };
    open("M..G");
    change_outside("levels: [");
    CHECK(rows() == "M..G\n");
    change_outside(pack_text("G..M"));
    CHECK(rows() == "G..M\n");
    draw("grain", {1, 0});
    change_outside(pack_text("MG.."));
    CHECK(rows() == "G*.M\n");
    player.press(SDLK_s, KMOD_CTRL);
    player.click("reload");
    CHECK(rows() == "MG..\n");
}

}  // namespace granary
