#include "game/editor/new_levels.hpp"
#include "game/files/values.hpp"
#include "game/screens/editor/object_controls.hpp"
#include "game/screens/editor/panels.hpp"
#include "game/view/time_text.hpp"

namespace granary {
namespace {

void lay_out_name(EditorScreen& editor, LabelledRows& rows) {
    const std::string& language = editor.game().strings.language();
    const auto edit = [&editor, &language](const std::string& typed) {
        editor.document().edit_settings(Topic::level_name, [&](Level& level) { level.name.set(language, typed); });
    };
    Widget& name =
        editor.field("name", rows.next(editor.say("setting.name")), editor.document().level().name.in(language), edit);
    name.on_press = [&editor] { editor.form().focus(""); };
    name.note = editor.say("play.level", {{"number", editor.document().index() + 1}});
}

void set_time(EditorScreen& editor, Topic topic, std::optional<int> seconds) {
    editor.document().edit_settings(topic, [seconds](Level& level) {
        level.seconds = seconds;
        if (level.recipe && seconds) level.recipe->slack.reset();
    });
}

void lay_out_time(EditorScreen& editor, LabelledRows& rows) {
    const auto edit = [&editor](const std::string& typed) {
        try {
            set_time(editor, Topic::level_time,
                     trim(typed).empty() ? std::nullopt : std::optional(read_seconds(typed)));
            editor.complain("time", "");
        } catch (const Failure& failure) {
            editor.complain("time", printable(editor.game().strings.explain(failure)));
        }
    };
    const Level& level = editor.document().level();
    const auto& found = editor.check().latest();
    const std::string given = !level.seconds                  ? ""
                              : level.seconds == kNoTimeLimit ? seconds_text(kNoTimeLimit)
                                                              : clock_text(*level.seconds);
    Widget& time = editor.field("time", rows.next(editor.say("setting.time")), given, edit);
    time.note = clock_text(
        level.recipe && found && found->seconds > 0 ? found->seconds : default_seconds(level.width(), level.height()));
    time.on_press = [&editor] { editor.form().focus(""); };

    const bool has_advice = found && (found->verdict.way || found->verdict.status == Status::winnable);
    const int advised = has_advice ? found->suggested_seconds() : 0;
    const std::string advice =
        editor.say(has_advice ? "editor.suggested" : "editor.suggest", {{"time", clock_text(advised)}});
    editor
        .button("suggest", editor.is_phone() ? rows.next_unlabelled() : rows.next(""), {advice},
                [&editor, advised] { set_time(editor, Topic::none, advised); })
        .enabled = has_advice;
}

void lay_out_looks(EditorScreen& editor, LabelledRows& rows) {
    Document& document = editor.document();
    const Level& level = document.level();
    editor.stepper("view", rows.next(editor.say("setting.view")), editor.say("view." + keyword(level.view)),
                   [&document](int step) { document.set_view(cycled(document.level().view, step)); });
    editor.stepper("theme", rows.next(editor.say("setting.theme")), editor.say("theme." + keyword(level.theme)),
                   [&document](int step) {
                       document.edit_settings(Topic::none,
                                              [step](Level& edited) { edited.theme = cycled(edited.theme, step); });
                   });
    editor.stepper("light", rows.next(editor.say("setting.light")),
                   editor.say(level.night ? "setting.night" : "setting.day"), [&document](int /*step*/) {
                       document.edit_settings(Topic::none, [](Level& edited) { edited.night = !edited.night; });
                   });
    editor.button("size", rows.next(editor.say("setting.size")),
                  {size_text({level.width(), level.height()}), "icon-resize"}, [&editor] { editor.run("resize"); });
}

/// The properties of an object that is selected, where there is room for them, and else the buttons.
void lay_out_lower_part(EditorScreen& editor, LabelledRows& rows) {
    constexpr int most_rows = 4;
    Document& document = editor.document();
    const auto& selection = editor.tools().selection();
    const int wanted = selection && selection->first == selection->last ? property_rows(document, selection->first) : 0;
    if (wanted > 0 && wanted <= most_rows && !editor.is_phone()) {
        editor.caption(property_title(editor, document, selection->first), rows.next_unlabelled(), label_text());
        lay_out_properties(editor, document, selection->first, rows, [&editor] { editor.form().focus(""); });
        return;
    }
    const bool is_maze = document.level().view == View::maze;
    command_button(editor, "study", rows.next_unlabelled());
    command_button(editor, "way", rows.next_unlabelled()).selected = editor.pane().shows_way;
    command_button(editor, "reach", rows.next_unlabelled()).selected = editor.pane().shows_reach;
    command_button(editor, "generate", rows.next_unlabelled()).enabled = is_maze;
    command_button(editor, "routes", rows.next_unlabelled()).enabled = is_maze;
}

}  // namespace

void turn_level(Document& document, int step) {
    const std::size_t count = document.pack().levels.size();
    document.show_level((document.index() + (step > 0 ? 1 : count - 1)) % count);
}

Rect lay_out_level_panel(EditorScreen& editor, const Rect& panel) {
    constexpr double label_width = 70;
    constexpr double row_height = 32;
    Document& document = editor.document();
    constexpr std::array columns{1, 3, 2};  // by ScreenShape
    Rect rest = face_of(panel).inset(kGapSmall + 2, kGapSmall);
    const Rect own_row = editor.is_sideways() ? Rect{} : rest.cut_top(editor.target(kCompactHeight), kGapSmall);
    const Grid places({rest, editor.target(row_height), kGapTight},
                      columns[static_cast<std::size_t>(editor.game().shape)], kGap);
    LabelledRows rows(editor, places, label_width, note_text());
    Rect head = editor.is_sideways() ? rows.next_unlabelled() : own_row;
    const Rect add = head.cut_right(editor.target(kIconLarge + 2), kGapTight);
    editor.stepper(
        "level", head,
        editor.say("editor.level-of", {{"number", document.index() + 1}, {"all", document.pack().levels.size()}}),
        [&document](int step) { turn_level(document, step); });
    editor.button("add-level", add, {"", "icon-plus"},
                  [&document] { document.add_level(starting_level(document.level().view)); });

    lay_out_name(editor, rows);
    command_button(editor, "texts", rows.next_unlabelled());
    command_button(editor, "medals", rows.next_unlabelled());
    lay_out_looks(editor, rows);
    lay_out_time(editor, rows);

    const Rect divider = editor.is_phone() ? Rect{} : rows.next("", kGapSmall);
    lay_out_lower_part(editor, rows);
    return editor.is_phone() ? divider : Rect{rest.x, divider.centre().y - 1, rest.w, 2};
}

}  // namespace granary
