#include "game/screens/editor/commands.hpp"

#include "engine/platform/clipboard.hpp"
#include "engine/platform/system.hpp"
#include "game/files/share_code.hpp"
#include "game/level/generator.hpp"
#include "game/level/limits.hpp"
#include "game/level/words.hpp"
#include "game/screens/editor/editor_screen.hpp"
#include "game/screens/editor/keys_dialog.hpp"
#include "game/screens/editor/medals_dialog.hpp"
#include "game/screens/editor/pack_dialog.hpp"
#include "game/screens/editor/panels.hpp"
#include "game/screens/editor/resize_dialog.hpp"
#include "game/screens/editor/study_screen.hpp"
#include "game/screens/editor/texts_dialog.hpp"
#include "game/screens/recipe_dialog.hpp"
#include "game/screens/routes/routes_screen.hpp"

namespace granary {
namespace {

using With = EditorCommand::With;

void generate(EditorScreen& editor) {
    if (editor.document().level().view != View::maze) throw Failure(Message{"editor.mazes-only"});
    Game& game = editor.game();
    const auto use = [&](const Recipe& recipe) {
        editor.document().replace_map(generate_maze(recipe, recipe.seed.value_or(editor.game().deal_seed())));
        editor.tools().start_level();
    };
    const Map& map = editor.document().map();
    const Recipe start{std::max(map.width(), limits::kLeastGeneratedSide),
                       std::max(map.height(), limits::kLeastGeneratedSide)};
    game.screens.push<RecipeDialog>(
        game, editor.say("editor.generate"), start,
        std::vector<RecipeDialog::Use>{{"generate", {"editor.generate"}, "icon-maze", use, true}});
}

void show_routes(EditorScreen& editor) {
    const Document& document = editor.document();
    if (document.level().view != View::maze) throw Failure(Message{"routes.mazes-only"});
    const SharedStage stage = make_stage(document.level());
    if (stage->has_step_rules) throw Failure(Message{"routes.no-pieces"});
    Game& game = editor.game();
    game.screens.push<RoutesScreen>(game, stage, document.level().theme,
                                    game.level_name(document.pack(), document.index()));
}

void copy(EditorScreen& editor) { engine::set_clipboard_text(piece_text(editor.tools().copy())); }

void paste(EditorScreen& editor) {
    const std::string text = engine::clipboard_text();
    if (auto piece = piece_from_text(text, editor.document().level().view)) {
        editor.tools().paste(std::move(*piece));
    } else if (split_lines(trim(text)).size() > 1 || has_code(text)) {
        editor.files().add_levels(text, path_from(editor.say("packs.pasted")));
    } else {
        editor.game().toasts.show(editor.say("editor.nothing-to-paste"));
    }
}

void study(EditorScreen& editor) {
    if (const auto reason = unplayable_reason(editor.document().level())) throw Failure(*reason);
    editor.game().screens.push<StudyScreen>(editor);
}

void flip(EditorScreen& editor, Flip way) {
    Tools& tools = editor.tools();
    // H and V mean other things in play, so this may be a slip.
    if (tools.carried() == nullptr && !tools.selection()) editor.game().toasts.show(editor.say("editor.flipped-all"));
    tools.flip(way);
}

void next_tile(EditorScreen& editor, int step) {
    editor.tools().choose(cycled_among(kinds_in(editor.document().level().view), editor.tools().brush(), step));
}

template <class Dialog>
Action opens(EditorScreen& editor) {
    return [&editor] { editor.game().screens.push<Dialog>(editor); };
}

}  // namespace

bool EditorCommand::matches(const InputEvent& event) const {
    const bool wants_control = with == With::control || with == With::control_shift;
    const bool wants_shift = with == With::shift || with == With::control_shift;
    if (event.control != wants_control || event.alt) return false;
    // These sit under Shift on some layouts, and on the keypad too.
    if (key == SDLK_PLUS) return event.key == key || event.key == SDLK_EQUALS;
    if (key == SDLK_MINUS) return event.key == key;
    if (key == SDLK_y && event.key == SDLK_z) return event.shift;
    return event.key == key && event.shift == wants_shift;
}

std::string EditorCommand::shortcut_text() const {
    constexpr std::array prefixes{"", "Ctrl+", "Shift+", "Ctrl+Shift+"};
    return std::string(prefixes[static_cast<std::size_t>(with)]) + (key == SDLK_ESCAPE ? "Esc" : SDL_GetKeyName(key));
}

std::vector<EditorCommand> editor_commands(EditorScreen& editor) {
    Document& document = editor.document();
    Tools& tools = editor.tools();
    MapPane& pane = editor.pane();
    PackFiles& files = editor.files();
    const auto tool = [&tools](Tool chosen) { return [&tools, chosen] { tools.choose(chosen); }; };
    constexpr With plain = With::nothing;
    constexpr With control = With::control;
    const With for_new = engine::host().is_browser ? With::shift : control;  // no page can have Ctrl+N
    return {
        {"select", {"editor.select"}, "icon-select", plain, SDLK_s, tool(Tool::select)},
        {"pencil", {"editor.pencil"}, "icon-pencil", plain, SDLK_d, tool(Tool::pencil)},
        {"line", {"editor.line"}, "icon-line", plain, SDLK_l, tool(Tool::line)},
        {"box", {"editor.box"}, "icon-box", plain, SDLK_b, tool(Tool::box)},
        {"fill", {"editor.fill"}, "icon-fill", plain, SDLK_f, tool(Tool::fill)},
        {"eraser", {"editor.eraser"}, "icon-eraser", plain, SDLK_e, tool(Tool::eraser)},
        {"picker", {"editor.picker"}, "icon-picker", plain, SDLK_i, tool(Tool::picker)},
        {"next-tile", {"editor.next-tile"}, "", plain, SDLK_t, [&] { next_tile(editor, 1); }, true},
        {"previous-tile", {"editor.previous-tile"}, "", With::shift, SDLK_t, [&] { next_tile(editor, -1); }, true},
        {"undo", {"editor.undo"}, "icon-undo", control, SDLK_z, [&] { document.undo(); }, true},
        {"redo", {"editor.redo"}, "icon-redo", control, SDLK_y, [&] { document.redo(); }, true},
        {"select-all", {"editor.select-all"}, "", control, SDLK_a, [&] { tools.select(document.map().area()); }},
        {"copy", {"editor.copy"}, "icon-copy", control, SDLK_c, [&] { copy(editor); }},
        {"cut",
         {"editor.cut"},
         "",
         control,
         SDLK_x,
         [&] {
             copy(editor);
             tools.erase();
         }},
        {"paste", {"editor.paste"}, "icon-paste", control, SDLK_v, [&] { paste(editor); }},
        {"clear", {"editor.clear"}, "icon-trash", plain, SDLK_DELETE, [&] { tools.erase(); }},
        {"flip-across", {"editor.flip-across"}, "icon-flip-across", plain, SDLK_h, [&] { flip(editor, Flip::across); }},
        {"flip-down", {"editor.flip-down"}, "icon-flip-down", plain, SDLK_v, [&] { flip(editor, Flip::down); }},
        {"rotate", {"editor.rotate"}, "icon-retry", With::shift, SDLK_r, [&] { tools.rotate(); }},
        {"zoom-in", {"editor.zoom-in"}, "", plain, SDLK_PLUS, [&] { pane.window().zoom(1, tools.cursor()); }, true},
        {"zoom-out", {"editor.zoom-out"}, "", plain, SDLK_MINUS, [&] { pane.window().zoom(-1, tools.cursor()); }, true},
        {"fit", {"editor.fit"}, "", plain, SDLK_HOME, [&] { pane.window().fit(); }},
        {"way", {"editor.way"}, "icon-route", plain, SDLK_w, [&] { pane.shows_way = !pane.shows_way; }},
        {"reach", {"editor.reach"}, "icon-moon", plain, SDLK_u, [&] { pane.shows_reach = !pane.shows_reach; }},
        {"generate", {"editor.generate"}, "icon-maze", plain, SDLK_g, [&] { generate(editor); }},
        {"routes", {"play.routes"}, "icon-search", plain, SDLK_r, [&] { show_routes(editor); }},
        {"resize", {"editor.resize"}, "icon-resize", control, SDLK_r, opens<ResizeDialog>(editor)},
        {"properties", {"editor.properties"}, "icon-gear", plain, SDLK_p, [&] { editor.show_properties(); }},
        {"rename", {"editor.rename"}, "", plain, SDLK_F2, [&] { editor.form().focus("name"); }},
        {"texts", {"editor.texts"}, "icon-globe", plain, SDLK_x, opens<TextsDialog>(editor)},
        {"medals", {"editor.medals"}, "icon-medal", plain, SDLK_m, opens<MedalsDialog>(editor)},
        {"study", {"editor.study"}, "icon-eye", plain, SDLK_k, [&] { study(editor); }},
        {"test", {"editor.test"}, "icon-play", plain, SDLK_F5, [&] { editor.playtest(false); }},
        {"test-here", {"editor.test-here"}, "", With::shift, SDLK_F5, [&] { editor.playtest(true); }},
        {"pack", {"editor.pack"}, "icon-list", control, SDLK_l, opens<PackDialog>(editor)},
        {"previous-level", {"editor.previous-level"}, "", plain, SDLK_PAGEUP, [&] { turn_level(document, -1); }, true},
        {"next-level", {"editor.next-level"}, "", plain, SDLK_PAGEDOWN, [&] { turn_level(document, 1); }, true},
        {"new", {"editor.new"}, "icon-file", for_new, SDLK_n, [&] { files.start_new(); }},
        {"open", {"editor.open"}, "icon-open", control, SDLK_o, [&] { files.browse(); }},
        {"recent", {"editor.recent"}, "icon-clock", With::shift, SDLK_o, [&] { files.offer_recent(); }},
        {"save", {"editor.save"}, "icon-save", control, SDLK_s, [&] { files.save(); }},
        {"save-as",
         {"editor.save-as"},
         "icon-save",
         With::control_shift,
         SDLK_s,
         [&] { engine::host().is_browser ? files.download() : files.save_as(); }},
        {"share", {"packs.share"}, "icon-share", control, SDLK_e, [&] { files.share(); }},
        {"keys", {"editor.keys"}, "icon-help", plain, SDLK_F1, opens<KeysDialog>(editor)},
        {"leave", {"editor.leave"}, "icon-home", plain, SDLK_ESCAPE, [&] { files.leave(); }},
    };
}

}  // namespace granary
