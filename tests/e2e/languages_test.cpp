#include <fmt/format.h>

#include <regex>
#include <set>
#include <sstream>

#include "engine/platform/clipboard.hpp"
#include "game/cli/console.hpp"
#include "game/editor/new_levels.hpp"
#include "game/files/share_code.hpp"
#include "game/files/yaml_tree.hpp"
#include "game/screens/daily_screen.hpp"
#include "game/screens/editor/editor_screen.hpp"
#include "game/screens/editor/opening.hpp"
#include "game/screens/journey/story_screen.hpp"
#include "game/screens/play/closing_screen.hpp"
#include "game/screens/play/play_screen.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/player.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

/// Each key with the names that are filled into it. Chinese has no singular.
std::map<std::string, std::set<std::string>> patterns_of(const std::string& language) {
    const SourceText source(read_file(Resources::find().languages() / (language + ".yaml")));
    Findings findings;
    const YamlNode root = parse_yaml(source, findings).value();
    const std::regex slot(R"(\{[a-z]+\})");
    std::map<std::string, std::set<std::string>> patterns;
    for (std::size_t i = 0; i < root.entry_count(); ++i) {
        for (std::size_t j = 0; j < root.value(i).entry_count(); ++j) {
            const std::string key = root.key(i).text + "." + root.value(i).key(j).text;
            const std::string& text = root.value(i).value(j).text;
            if (key.ends_with("-one")) continue;
            CHECK(!text.empty());
            patterns[key] = {std::sregex_token_iterator(text.begin(), text.end(), slot), {}};
        }
    }
    return patterns;
}

/// Goes through every screen. With GRANARY_SHOTS set to a folder, it leaves a picture of each there.
class Tour {
public:
    Tour(Player& player, std::string name, bool is_on_phone)
        : player_(player), name_(std::move(name)), is_on_phone_(is_on_phone) {}

    void menus() {
        see("title");
        for (const char* const entry : {"quick", "packs", "records", "settings"}) {
            player_.click(entry);
            see(entry);
            if (entry == std::string_view("quick")) {
                player_.click("more");
                see("recipe");
                player_.press(SDLK_ESCAPE);
            }
            player_.press(SDLK_ESCAPE);
        }
        player_.click("settings");
        player_.click("files");
        see("files");
        player_.press(SDLK_ESCAPE);
        player_.click("controls");
        see("controls");
        home();
    }

    void journey() {
        const Journey& journey = player_.game().campaign->journey;
        player_.click("levels");
        for (int chapter = 0; chapter < 6; ++chapter) {
            player_.wait(90);
            see("map");
            player_.press(SDLK_PAGEDOWN);
        }
        player_.click("list");
        for (int page = 0; page < 12; ++page) visit(SDLK_PAGEDOWN, page < 2 ? "levels" : "");
        for (const Stone& stone : journey.stones) {
            if (stone.scene) tell(*stone.scene);
        }
        tell(journey.ending.value());
        visit(SDLK_RETURN, "credits");
        home();
        open_daily_run(player_.game(), std::chrono::year(2027) / 1 / 1);
        see("daily");
        home();
    }

    void play() {
        const SharedPackFile& file = player_.game().campaign;
        for (const std::size_t index : {index_of("three-lanes"), index_of("lights-out")}) {
            open_level(index);
            see("play");
            visit(SDLK_ESCAPE, "pause");
            player_.press(SDLK_ESCAPE);
            player_.play(parse_recording(index == index_of("three-lanes") ? "L4000" : "R4000"));
            visit(SDLK_r, "");
            player_.play(parse_recording(file->pack.levels[index].proof));
            player_.wait(60);
            see("won");
            home();
        }
        open_level(index_of("the-farm-cats"));
        player_.play(parse_recording("R60 -300"));
        see("caught");
        for (const SDL_Keycode key : {SDLK_t, SDLK_2, SDLK_3, SDLK_4, SDLK_5, SDLK_6}) {
            player_.press(key);
            player_.wait(key == SDLK_6 ? 400 : 0);
            see("routes");
        }
        engine::set_clipboard_text("R9 D9");
        player_.press(SDLK_v, KMOD_CTRL);
        see("answer");
        player_.game().screens.push<ClosingScreen>(player_.game(), ending_of_pack(player_.game(), *file));
        see("ending");
        home();
    }

    void challenge() {
        engine::set_clipboard_text(
            code_of("levels:\n- name: Lane\n  map: M*.......G\n  par: 3\n"
                    "  runs: [{by: Ann, recording: L9 R90}, {by: 小明, recording: L20 R90}]"));
        player_.press(SDLK_v, KMOD_CTRL);
        player_.settle();
        player_.play(parse_recording("R50"));
        see("race");
        visit(SDLK_ESCAPE, "race-pause");
        player_.press(SDLK_ESCAPE);
        player_.play(parse_recording("R40"));
        player_.wait(60);
        see("race-won");
        for (const char* const sheet : {"times", "share"}) {
            player_.click(sheet);
            see(sheet);
            player_.press(SDLK_ESCAPE);
        }
        visit(SDLK_ESCAPE, "keep");
        home();
    }

    void puzzles() {
        constexpr const char* yard = "...l#b..:.G. .S.w#..S#... ...w##[##P## .M.S.p...... ...%.~~..]._ x__w.~~..T__";
        for (const char* const more : {"", "night: true\n"}) {
            std::string rows = yard;
            if (*more == '\0') std::replace(rows.begin(), rows.end(), 'b', '*');
            const std::string fields = std::string("time: none\npar-moves: 38\nneed: {sacks: 2}\n") + more;
            player_.game().screens.push<PlayScreen>(player_.game(),
                                                    Session::of_pack(parse_pack(pack_text(rows, fields), "a.yaml"), 0));
            player_.wait(20);
            see("puzzle");
            player_.press(SDLK_RIGHT);
            player_.wait(30);
            see("puzzle");
            visit(SDLK_v, "puzzle-3d");
            player_.press(SDLK_v);
            player_.press(SDLK_ESCAPE);
            if (*more == '\0') {
                visit(SDLK_e, "puzzle-editor");
                visit(SDLK_k, "puzzle-study");
            }
            home();
        }
    }

    void editor() {
        open_editor(player_.game(), Draft::copy_of(player_.game().campaign, index_of("weathervane")));
        see("editor");
        visit(SDLK_PAGEDOWN, "editor");
        for (int level = 0; is_on_phone_ && level < 2; ++level) {
            for (const char* const drawer : {"tiles", "settings"}) {
                player_.tap(drawer);
                see(std::string("editor-") + drawer);
            }
            player_.tap("settings");
            player_.app().canvas().graphics().take_cut_texts();  // of the fields that have just closed
            player_.press(SDLK_PAGEUP);
            player_.press(SDLK_PAGEUP);
        }
        for (const SDL_Keycode key : {SDLK_l, SDLK_r, SDLK_s, SDLK_e}) {
            if (is_on_phone_ && key == SDLK_s) continue;  // a phone has its browser's picker
            player_.press(key, KMOD_CTRL);
            see("editor-dialog");
            player_.press(SDLK_ESCAPE);
        }
        for (const SDL_Keycode key : {SDLK_x, SDLK_m, SDLK_k}) {
            visit(key, "editor-sheet");
            player_.press(SDLK_ESCAPE);
        }
        if (!is_on_phone_) visit(SDLK_F1, "editor-keys");
        home();
        open_editor(player_.game(), Draft::of_level(starting_level(View::maze)));
        see("editor-new");
        player_.drop_file(GRANARY_SOURCE "/docs/images/moving-parts.jpg");
        see("picture");
        player_.press(SDLK_ESCAPE);
        player_.drop_file(GRANARY_SOURCE "/tests/files/tiled/csv.tmx");
        player_.app().draw();
        player_.screen<EditorScreen>().tools().move_to({4, 3});
        player_.screen<EditorScreen>().tools().select({{4, 3}, {4, 3}});
        player_.wait(600);
        see("editor-lift");
        visit(SDLK_p, "editor-properties");
        player_.press(SDLK_ESCAPE);
        player_.press(SDLK_e, KMOD_CTRL);
        see("naming");
        home();
    }

    /// Names, hints and tiles' help, which are too many for a picture each.
    void words() {
        for (std::size_t index = 0; index < player_.game().campaign->pack.levels.size(); ++index) {
            open_level(index);
            see("");
            home();
        }
        for (const View view : {View::maze, View::side}) {
            open_editor(player_.game(), Draft::of_level(starting_level(view)));
            for (const ObjectKind kind : kinds_in(view)) {
                player_.screen<EditorScreen>().tools().choose(kind);
                see("");
            }
            home();
        }
    }

private:
    std::size_t index_of(const char* id) { return find_level(player_.game().campaign->pack, id).value(); }

    void tell(const Scene& scene) {
        home();
        player_.game().screens.push<StoryScreen>(player_.game(), scene);
        player_.wait(90);
        see("story");
    }

    void open_level(std::size_t index) {
        player_.game().screens.push<PlayScreen>(player_.game(), Session::of_pack(player_.game().campaign, index));
        player_.wait(20);
    }

    void home() { player_.game().screens.return_to(*player_.game().screens.screens().front()); }

    void visit(SDL_Keycode key, const std::string& what) {
        player_.press(key);
        see(what);
    }

    void check_targets() {
        const Canvas canvas = player_.app().canvas();
        const std::vector<Widget>& widgets = player_.game().screens.top().form().widgets();
        for (const Widget& widget : widgets) {
            CAPTURE(widget.id);
            CHECK(std::min(widget.rect.w, widget.rect.h) * canvas.scale() >= 44);
            CHECK(canvas.bounds().contains(widget.rect.corner()));
            CHECK(canvas.bounds().inset(-1).contains({widget.rect.right(), widget.rect.bottom()}));
            CHECK(std::count_if(widgets.begin(), widgets.end(), [&widget](const Widget& other) {
                      return other.rect.contains(widget.rect.centre());
                  }) == 1);
        }
    }

    void see(const std::string& what) {
        player_.game().uses_touch = is_on_phone_;
        player_.settle();
        CAPTURE(name_, what);
        if (is_on_phone_) check_targets();
        std::set<std::string> cut = player_.app().canvas().graphics().take_cut_texts();
        // A field shows as much of an author's text as it has room for.
        for (const auto& screen : player_.game().screens.screens()) {
            for (const Widget& widget : screen->form().widgets()) {
                if (widget.kind == Widget::Kind::field) cut.erase(widget.text);
            }
        }
        CAPTURE(cut);
        CHECK(cut.empty());
        const char* const folder = std::getenv("GRANARY_SHOTS");
        if (folder == nullptr || what.empty()) return;
        const Rect size = player_.app().canvas().in_pixels().bounds();
        const Image shot(static_cast<int>(size.w), static_cast<int>(size.h), Image::Alpha::opaque);
        SDL_RenderReadPixels(player_.app().window().renderer(), nullptr, SDL_PIXELFORMAT_RGB888, shot.surface()->pixels,
                             shot.surface()->pitch);
        write_file(Path(folder) / fmt::format("{}-{:02}-{}.png", name_, ++shots_, what), shot.to_png());
    }

    Player& player_;
    std::string name_;
    bool is_on_phone_;
    int shots_ = 0;
};

}  // namespace

TEST_CASE("Chinese has every string that English has, with the same blanks to fill") {
    const auto chinese = patterns_of("zh");
    const auto english = patterns_of("en");
    for (const auto& entry : english) {
        CAPTURE(entry.first);
        CHECK((chinese.contains(entry.first) && chinese.at(entry.first) == entry.second));
    }
    CHECK(chinese.size() == english.size());
}

TEST_CASE("the language is the system's until the player switches it, at once and for good") {
    const Scratch scratch;
    {
        Player player(scratch.path(), "none", "zh_CN.UTF-8");
        CHECK(player.widget("play").text == "开始");
        player.click("other-language");
        CHECK(player.widget("play").text == "Play");
    }
    CHECK(Player(scratch.path(), "none", "zh_CN.UTF-8").game().strings.language() == "en");
}

TEST_CASE("the window speaks the language that the command line asks for, until the player chooses one") {
    const Scratch scratch;
    Player(scratch.path()).game().choose_language(Language::en);
    std::ostringstream output;
    const Surroundings surroundings{Resources::find(), [&] { return scratch.path(); }, 1, output, output};
    Options options;
    options.language = "zh";
    App app = Console(surroundings, "zh").open_window(options);
    app.game().change_settings([](Settings& settings) { settings.high_contrast = true; });
    CHECK(app.game().strings.language() == "zh");
    CHECK_CONTAINS(read_file(scratch / "settings.yaml"), "language: en");
    app.game().choose_language(Language::en);
    CHECK(app.game().strings.language() == "en");
}

TEST_CASE("no text is cut short on any screen, in either language, and no target is too small on a phone", "[slow]") {
    const std::string language = GENERATE("en", "zh");
    const Cell size = GENERATE(Cell{800, 600}, Cell{1920, 1080}, Cell{844, 390}, Cell{390, 844});
    const Scratch scratch;
    scratch.write("settings.yaml", fmt::format("language: {}\ntext-size: {}\n", language, size.x == 1920 ? 150 : 100));
    Player player(scratch.path());
    player.resize(size.x, size.y);
    Tour tour(player, fmt::format("{}-{}", language, size.x), std::min(size.x, size.y) == 390);
    tour.play();
    tour.menus();
    tour.journey();
    tour.challenge();
    tour.editor();
    tour.puzzles();
    if (size.x != 1920) tour.words();
}

}  // namespace granary
