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

    panel_ = canvas.bounds().centred(940, 640);
    Rect inside = face_of(panel_).inset(26, 18);
    inside.cut_top(52);
    const Rect footer = inside.cut_bottom(48, 16);
    details_ = inside.cut_right(410, 24);
    lay_out_levels(inside);
    lay_out_details(details_);

    const auto command = [&](const char* label, const char* icon, int column) {
        button(label, footer.column(column, 4, 10), icon, [this, label] {
            close();
            editor_.run(label);
        });
    };
    command("editor.new", "icon-file", 0);
    command("editor.save-as", "icon-save", 1);
    closing_button("closing.done", footer.column(3, 4, 10), "icon-check", kGoButton);
}

void PackDialog::lay_out_levels(Rect room) {
    const Rect tools = room.cut_bottom(56, 10);
    list_rect_ = room;
    const Pack& pack = document_.pack();
    list_.layout(form(), room.inset(6), 39, pack.levels.size(), [&](std::size_t row, Widget& widget) {
        widget.look = kRow;
        widget.text = std::to_string(row + 1) + ". " + game().level_name(pack, row);
        widget.note = size_text({pack.levels[row].width(), pack.levels[row].height()});
        widget.selected = row == document_.index();
        widget.on_press = [this, row] { row == document_.index() ? close() : document_.show_level(row); };
    });
    int column = 0;
    const auto tool = [&](const char* label, const char* icon, bool enabled, Action action) {
        button(label, tools.column(column++, 5, 6), icon, std::move(action), kToolButton).enabled = enabled;
    };
    tool("editor.add-level", "icon-plus", true,
         [this] { document_.add_level(starting_level(document_.level().view)); });
    tool("editor.duplicate", "icon-copy", true, [this] { document_.duplicate_level(); });
    tool("editor.move-up", "icon-up", document_.index() > 0, [this] { document_.move_level(-1); });
    tool("editor.move-down", "icon-down", document_.index() + 1 < pack.levels.size(),
         [this] { document_.move_level(1); });
    tool("editor.delete-level", "icon-trash", pack.levels.size() > 1, [this] { document_.remove_level(); });
}

void PackDialog::lay_out_details(Rect room) {
    picture_ = room.cut_bottom(room.h - 212);
    room.cut_left(kLabelWidth);
    const PackDetails& details = document_.pack().details;
    details_field(*this, document_, "setting.name", room.cut_top(40, 10), &PackDetails::name);
    details_field(*this, document_, "setting.author", room.cut_top(40, 10), &PackDetails::author);
    details_field(*this, document_, "setting.description", room.cut_top(40, 10), &PackDetails::description);
    field("setting.id", room.cut_top(40, 10), details.id, [this](const std::string& typed) {
        document_.edit_details("setting.id", [&](PackDetails& edited) { edited.id = trim(typed); });
    }).note = say("setting.id-default");
}

void PackDialog::draw(const Canvas& canvas, double /*blend*/) {
    draw_sheet(canvas, panel_);
    Rect heading = face_of(panel_).inset(26, 18).cut_top(40);
    engine::draw_fitted(canvas, say("editor.pack"), heading.cut_right(details_.w), heading_text());
    engine::draw_fitted(canvas, say("editor.levels"), heading, heading_text());
    draw_well(canvas, list_rect_, list_.thumb());
    draw_labels(canvas, kLabelWidth);
    thumbnail_->draw(canvas, picture_);
    draw_form(canvas, form());
}

bool PackDialog::handle(const InputEvent& event) {
    if (event.is_shortcut(SDLK_z) || event.is_shortcut(SDLK_y)) {
        event.key == SDLK_y || event.shift ? document_.redo() : document_.undo();
        form().focus(form().focus_id());  // a field drops what was typed in it
    } else if (event.is_shortcut(SDLK_s)) {
        editor_.run(event.shift ? "editor.save-as" : "editor.save");
    } else if (event.is_press(SDLK_DELETE)) {
        document_.remove_level();
    } else {
        return Sheet::handle(event) || list_.handle(form(), event);
    }
    return true;
}

}  // namespace granary
