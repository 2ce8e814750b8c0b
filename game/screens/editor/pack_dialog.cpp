#include "game/screens/editor/pack_dialog.hpp"

#include "engine/media/text_layout.hpp"
#include "game/editor/new_levels.hpp"
#include "game/files/values.hpp"
#include "game/screens/editor/naming_dialog.hpp"

namespace granary {

using engine::ScrollList;

PackDialog::PackDialog(EditorScreen& editor) : Sheet(editor.game()), editor_(editor), document_(editor.document()) {
    form().focus(ScrollList::id_of(document_.index()));
}

void PackDialog::layout(const Canvas& canvas) {
    const auto row = ScrollList::focused_row(form());
    const bool is_keyed = row && form().hover_id() != form().focus_id() && revision_shown_ == document_.revision();
    if (is_keyed && *row != document_.index() && *row < document_.pack().levels.size()) document_.show_level(*row);
    if (std::exchange(revision_shown_, document_.revision()) != document_.revision()) {
        thumbnail_.emplace(document_.level());
        list_.reveal(document_.index());
        if (row) form().focus(ScrollList::id_of(document_.index()));
    }

    constexpr Point size{940, 640};
    constexpr double details_width = 410;
    constexpr std::size_t footer_places = 4;
    constexpr double fields_height = 256;
    auto [heading, body, footer] =
        lay_out_frame(canvas, size, say("editor.levels"), footer_places - (is_phone() ? 1 : 0));
    if (!is_phone()) caption(say("editor.pack"), heading.cut_right(details_width), heading_text());
    const Rect details = cut_aside(body, details_width, fields_height);
    lay_out_levels(body);
    lay_out_details(details);

    for (const char* const id : {"new", "save-as", "recent"}) {
        if (is_phone() && std::string_view(id) == "recent") continue;  // Level packs lists all of a phone's
        const EditorCommand& command = editor_.command(id);
        button(id, footer.next(), {game().strings.say(command.label), command.icon}, [this, id] {
            close();
            editor_.run(id);
        });
    }
    done_button(footer.next());
}

void PackDialog::lay_out_levels(Rect room) {
    constexpr std::size_t tool_count = 5;
    constexpr double row_height = 39;
    Columns tools(room.cut_bottom(kToolHeight, kGap), tool_count, kGapTight);
    list_rect_ = room;
    const Pack& pack = document_.pack();
    list_.layout(form(), room.inset(kWellPadding), is_phone() ? kTouchTarget + kGapTight : row_height,
                 pack.levels.size(), [&](std::size_t row, Widget& widget) {
                     widget.look = kRow;
                     widget.text = std::to_string(row + 1) + ". " + game().level_name(pack, row);
                     widget.note = size_text({pack.levels[row].width(), pack.levels[row].height()});
                     widget.selected = row == document_.index();
                     widget.on_press = [this, row] { row == document_.index() ? close() : document_.show_level(row); };
                 });
    const auto tool = [&](const char* id, std::string text, const char* icon, bool enabled, Action action) {
        button(id, tools.next(), {std::move(text), icon, kToolButton}, std::move(action)).enabled = enabled;
    };
    tool("add-level", say("editor.add-level"), "icon-plus", true,
         [this] { document_.add_level(starting_level(document_.level().view)); });
    tool("duplicate", say("editor.duplicate"), "icon-copy", true, [this] { document_.duplicate_level(); });
    tool("move-up", say("editor.move-up"), "icon-up", document_.index() > 0, [this] { document_.move_level(-1); });
    tool("move-down", say("editor.move-down"), "icon-down", document_.index() + 1 < pack.levels.size(),
         [this] { document_.move_level(1); });
    tool("delete-level", say("editor.delete-level"), "icon-trash", pack.levels.size() > 1,
         [this] { document_.remove_level(); });
}

void PackDialog::lay_out_details(Rect room) {
    constexpr double label_width = 120;
    LabelledRows rows(*this, Rows(room, target(kControlHeight), kGapSmall), label_width);
    for (const PackText& text : {kPackName, kPackAuthor, kPackDescription}) add_pack_text(*this, document_, rows, text);
    field("id", rows.next(say("setting.id")), document_.pack().details.id, [this](const std::string& typed) {
        document_.edit_details(Topic::pack_id, [&](PackDetails& edited) { edited.id = trim(typed); });
    }).note = say("setting.id-default");
    picture_ = rows.rest();
    picture_.cut_top(kGapSmall);
}

void PackDialog::draw_pictures(const Canvas& canvas) {
    draw_well(canvas, list_rect_, list_.thumb());
    if (!is_upright()) thumbnail_->draw(canvas, picture_);
}

bool PackDialog::handle(const InputEvent& event) {
    if (event.is_shortcut(SDLK_z) || event.is_shortcut(SDLK_y)) {
        event.key == SDLK_y || event.shift ? document_.redo() : document_.undo();
        form().focus(form().focus_id());  // a field drops what was typed in it
    } else if (event.is_shortcut(SDLK_s)) {
        editor_.run(event.shift ? "save-as" : "save");
    } else if (event.is_press(SDLK_DELETE)) {
        document_.remove_level();
    } else {
        return Sheet::handle(event) || list_.handle(form(), event);
    }
    return true;
}

}  // namespace granary
