#include "engine/media/text_layout.hpp"
#include "game/editor/new_levels.hpp"
#include "game/files/values.hpp"
#include "game/screens/editor/panels.hpp"
#include "game/view/time_text.hpp"

namespace granary {
namespace {

constexpr double kRowHeight = 34;
constexpr double kGap = 5;
constexpr double kLabelWidth = 70;

Rect inside_of(const Rect& panel) { return face_of(panel).inset(10, 8); }

Rect labelled_row(Rect& rest) {
    Rect row = rest.cut_top(kRowHeight, kGap);
    row.cut_left(kLabelWidth);
    return row;
}

Widget& text_setting(EditorScreen& editor, const char* id, const Rect& rect, Text Level::* member) {
    const std::string& language = editor.game().strings.language();
    const auto edit = [&editor, &language, id, member](const std::string& typed) {
        editor.document().edit_settings(id, [&](Level& level) { (level.*member).set(language, typed); });
    };
    Widget& added = editor.field(id, rect, (editor.document().level().*member).in(language), edit);
    added.on_press = [&editor] { editor.form().focus(""); };
    return added;
}

void set_time(EditorScreen& editor, const std::string& topic, std::optional<int> seconds) {
    editor.document().edit_settings(topic, [seconds](Level& level) {
        level.seconds = seconds;
        if (level.recipe && seconds) level.recipe->slack.reset();
    });
}

void lay_out_time(EditorScreen& editor, Rect& rest) {
    const auto edit = [&editor](const std::string& typed) {
        try {
            set_time(editor, "setting.time", trim(typed).empty() ? std::nullopt : std::optional(read_seconds(typed)));
            editor.complain("setting.time", "");
        } catch (const Failure& failure) {
            editor.complain("setting.time", printable(editor.game().strings.explain(failure)));
        }
    };
    const Level& level = editor.document().level();
    const auto& found = editor.check().latest();
    Widget& time =
        editor.field("setting.time", labelled_row(rest), level.seconds ? clock_text(*level.seconds) : "", edit);
    time.note =
        clock_text(found && found->seconds > 0 ? found->seconds : default_seconds(level.width(), level.height()));
    time.on_press = [&editor] { editor.form().focus(""); };

    const bool has_advice = found && (found->verdict.way || found->verdict.status == Status::winnable);
    const int advised = has_advice ? found->suggested_seconds() : 0;
    Widget& suggest =
        editor.button("editor.suggest", labelled_row(rest), "", [&editor, advised] { set_time(editor, "", advised); });
    suggest.enabled = has_advice;
    if (has_advice) suggest.text = editor.say("editor.suggested", {{"time", clock_text(advised)}});
}

}  // namespace

void turn_level(Document& document, int step) {
    const std::size_t count = document.pack().levels.size();
    document.show_level((document.index() + (step > 0 ? 1 : count - 1)) % count);
}

void lay_out_level_panel(EditorScreen& editor, const Rect& panel) {
    Document& document = editor.document();
    const Level& level = document.level();
    Rect rest = inside_of(panel);
    Rect head = rest.cut_top(kRowHeight, kGap + 3);
    const Rect add = head.cut_right(kRowHeight + 4, kGap);
    editor.stepper(
        "level", head,
        editor.say("editor.level-of", {{"number", document.index() + 1}, {"all", document.pack().levels.size()}}),
        [&document](int step) { turn_level(document, step); });
    editor
        .button("editor.add-level", add, "icon-plus",
                [&document] { document.add_level(starting_level(document.level().view)); })
        .text = "";

    text_setting(editor, "setting.name", labelled_row(rest), &Level::name).note =
        editor.say("play.level", {{"number", document.index() + 1}});
    text_setting(editor, "setting.hint", labelled_row(rest), &Level::hint);
    text_setting(editor, "setting.chapter", labelled_row(rest), &Level::chapter).note =
        editor.game().words(chapter_of(document.pack(), document.index()));
    editor.stepper("setting.view", labelled_row(rest), editor.say("view." + keyword(level.view)),
                   [&document](int step) { document.set_view(cycled(document.level().view, step)); });
    editor.stepper("setting.theme", labelled_row(rest), editor.say("theme." + keyword(level.theme)),
                   [&document](int step) {
                       document.edit_settings("", [step](Level& edited) { edited.theme = cycled(edited.theme, step); });
                   });
    editor.stepper(
        "setting.light", labelled_row(rest), editor.say(level.night ? "setting.night" : "setting.day"),
        [&document](int /*step*/) { document.edit_settings("", [](Level& edited) { edited.night = !edited.night; }); });
    editor.button("setting.size", labelled_row(rest), "icon-resize", [&editor] { editor.run("editor.resize"); }).text =
        size_text({level.width(), level.height()});
    lay_out_time(editor, rest);

    rest.cut_top(12);
    command_button(editor, "editor.way", rest.cut_top(kRowHeight, kGap), kButton).selected = editor.pane().shows_way;
    command_button(editor, "editor.reach", rest.cut_top(kRowHeight, kGap), kButton).selected =
        editor.pane().shows_reach;
    command_button(editor, "editor.generate", rest.cut_top(kRowHeight, kGap), kButton).enabled =
        level.view == View::maze;
    command_button(editor, "play.routes", rest.cut_top(kRowHeight, kGap), kButton).enabled = level.view == View::maze;
}

void draw_level_panel(const Canvas& canvas, EditorScreen& editor, const Rect& panel) {
    draw_panel(canvas, panel);
    const Rect inside = inside_of(panel);
    std::vector<engine::Label> labels;
    for (const Widget& widget : editor.form().widgets()) {
        if (widget.id.starts_with("setting."))
            labels.push_back({editor.say(widget.id), {inside.x, widget.rect.y, kLabelWidth - 4, widget.rect.h}});
    }
    engine::draw_fitted_alike(canvas, labels, {16, palette::kBark});
    canvas.fill({inside.x, editor.form().find("editor.way")->rect.y - 10, inside.w, 2}, palette::kSand);
}

}  // namespace granary
