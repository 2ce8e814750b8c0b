#include "game/screens/editor/panels.hpp"

namespace granary {
namespace {

constexpr double kGroupHeight = 21;

struct Group {
    std::string_view name;
    std::vector<ObjectKind> kinds{};
};

std::vector<Group> groups_in(View view) {
    std::vector<Group> groups;
    for (const ObjectKind kind : kinds_in(view)) {
        std::string_view name = std::visit([](auto own) { return info(own).group; }, kind);
        if (name == "pieces" && view == View::side) name = "parts";
        const auto known =
            std::find_if(groups.begin(), groups.end(), [name](const Group& group) { return group.name == name; });
        (known == groups.end() ? groups.emplace_back(Group{name}) : *known).kinds.push_back(kind);
    }
    return groups;
}

/// The largest that lets every group fit.
double swatch_side(const std::vector<Group>& groups, const Rect& room, int columns) {
    int rows = 0;
    for (const Group& group : groups) rows += engine::ceil_div(static_cast<int>(group.kinds.size()), columns);
    return std::min(room.column(0, columns, kGapTight).w,
                    ((room.h - (kGroupHeight * static_cast<double>(groups.size()))) / rows) - kGapTight);
}

std::string swatch_id(ObjectKind kind) { return "tile-" + name_of(kind); }

/// What the pointer or the focus is on, else what is chosen.
ObjectKind kind_to_explain(EditorScreen& editor) {
    for (const ObjectKind kind : kinds_in(editor.document().level().view)) {
        if (swatch_id(kind) == editor.form().hover_id() || swatch_id(kind) == editor.form().focus_id()) return kind;
    }
    return editor.tools().brush();
}

void add_swatch(EditorScreen& editor, ObjectKind kind, const Rect& rect) {
    const auto choose = [&editor, kind] {
        editor.tools().choose(kind);
        editor.form().focus("");
        editor.close_drawer();
    };
    editor.button(swatch_id(kind), rect, {editor.say(name_key_of(kind)), "", kSwatch}, choose).selected =
        kind == editor.tools().brush();
}

void lay_out_groups(EditorScreen& editor, const std::vector<Group>& groups, Rect rest) {
    constexpr std::array column_choices{4, 5, 6, 7};
    const int columns = *std::max_element(column_choices.begin(), column_choices.end(), [&](int a, int b) {
        return swatch_side(groups, rest, a) < swatch_side(groups, rest, b);
    });
    const double side = swatch_side(groups, rest, columns);
    for (const Group& group : groups) {
        editor.caption(editor.say("tile-group." + std::string(group.name)), rest.cut_top(kGroupHeight), note_text());
        Grid swatches({rest, side, kGapTight}, columns, kGapTight);
        for (const ObjectKind kind : group.kinds) add_swatch(editor, kind, swatches.next());
        rest = swatches.rest();
    }
}

/// Without the groups' names, for a phone.
void lay_out_close_swatches(EditorScreen& editor, const std::vector<Group>& groups, const Rect& room) {
    constexpr double side = kTouchTarget + kGapTight;
    Grid swatches({room, side, kGapTight}, static_cast<int>(room.w / (side + kGapTight)), kGapTight);
    for (const Group& group : groups) {
        for (const ObjectKind kind : group.kinds) add_swatch(editor, kind, swatches.next());
    }
}

}  // namespace

std::string name_key_of(ObjectKind kind) {
    return "tile." + std::string(std::visit([](auto own) { return info(own).name; }, kind));
}

Rect lay_out_palette(EditorScreen& editor, const Rect& panel) {
    constexpr double help_height = 104;
    constexpr double narrow_panel = 200;
    const std::vector<Group> groups = groups_in(editor.document().level().view);
    Rect rest = face_of(panel).inset(kGapSmall + 2, kGapSmall);
    editor.caption(editor.say("editor.tiles"), rest.cut_top(kLeadHeight), {kTextLarge, palette::kInk});
    const Rect help = rest.cut_bottom(help_height, kGapTight);
    editor.is_phone() ? lay_out_close_swatches(editor, groups, rest) : lay_out_groups(editor, groups, rest);

    const std::string name = name_key_of(kind_to_explain(editor));
    Rect words = help.inset(kGapSmall, kGapTight);
    editor.caption(editor.say(name), words.cut_top(kIcon), label_text());
    const bool differs_here =
        editor.document().level().view == View::side && editor.game().strings.has(name + "-side-help");
    editor.paragraph(editor.say(name + (differs_here ? "-side-help" : "-help")), words,
                     {panel.w > narrow_panel ? kTextKey : kTextTiny - 1, palette::kBark});
    return help;
}

void draw_palette_tiles(const Canvas& canvas, EditorScreen& editor) {
    constexpr double margin = 3;
    const Level& level = editor.document().level();
    for (const ObjectKind kind : kinds_in(level.view)) {
        if (const Widget* const swatch = editor.form().find(swatch_id(kind)))
            draw_tile_sample(canvas, swatch->rect.fitted(1, 1).inset(margin), kind, level.view, level.theme);
    }
    if (const Widget* const drawer = editor.form().find("tiles"))
        draw_tile_sample(canvas, drawer->rect.inset(margin).cut_top(kIconMedium).fitted(1, 1), editor.tools().brush(),
                         level.view, level.theme);
}

}  // namespace granary
