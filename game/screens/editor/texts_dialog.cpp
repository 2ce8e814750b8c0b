#include "game/screens/editor/texts_dialog.hpp"

namespace granary {

void add_text_fields(GameScreen& screen, const std::string& id, const std::array<Rect, 2>& places, const Text& text,
                     const std::function<void(const Text&)>& on_edit, const Action& on_enter) {
    std::size_t place = 0;
    for (const std::string language : {"en", "zh"}) {
        std::string field_id = id;
        field_id.append("-").append(language);
        Widget& field = screen.field(field_id, places[place++], text.only_in(language),
                                     [text, language, on_edit](const std::string& typed) {
                                         Text edited = text;
                                         edited.set(language, typed);
                                         on_edit(edited);
                                     });
        field.note = screen.say("texts." + language);
        field.on_press = on_enter;
    }
}

TextsDialog::TextsDialog(EditorScreen& editor) : Sheet(editor.game()), document_(editor.document()) {
    document_.end_topic();
    if (!game().uses_touch) form().focus(text_field_id(game(), "hint"));
}

/// The last row has the room that is left, for several lines.
template <class Owner, class Edit>
void TextsDialog::lay_out_rows(Rect room, const Owner& owner, const std::vector<Row<Owner>>& rows, const Edit& edit) {
    constexpr double label_width = 110;
    const double line = target(kControlHeight);
    for (const Row<Owner>& row : rows) {
        Rect rect = &row == &rows.back() ? room : room.cut_top(is_upright() ? (2 * line) + kGapTight : line, kGapSmall);
        caption(say(std::string("setting.") + row.id), rect.cut_left(label_width, kGapTight).cut_top(line),
                label_text());
        Rows stacked = Rows::filling(rect, 2, kGapTight);
        const auto places = is_upright() ? std::array{stacked.next(), stacked.next()}
                                         : std::array{rect.column(0, 2, kGapSmall), rect.column(1, 2, kGapSmall)};
        add_text_fields(*this, row.id, places, owner.*row.member, [edit, row](const Text& text) {
            edit(row.topic, [&](Owner& edited) { edited.*row.member = text; });
        });
    }
}

void TextsDialog::layout(const Canvas& canvas) {
    constexpr Point size{900, 460};
    auto [heading, body, buttons] =
        lay_out_frame(canvas, size, say(is_of_pack_ ? "texts.of-pack" : "texts.of-level"), 2);
    if (is_of_pack_) {
        lay_out_rows<PackDetails>(body, document_.pack().details,
                                  {{"name", Topic::pack_name, &PackDetails::name},
                                   {"author", Topic::pack_author, &PackDetails::author},
                                   {"description", Topic::pack_description, &PackDetails::description}},
                                  [this](Topic topic, const auto& change) { document_.edit_details(topic, change); });
    } else {
        lay_out_rows<Level>(body, document_.level(),
                            {{"name", Topic::level_name, &Level::name},
                             {"chapter", Topic::level_chapter, &Level::chapter},
                             {"hint", Topic::level_hint, &Level::hint}},
                            [this](Topic topic, const auto& change) { document_.edit_settings(topic, change); });
    }
    button("other", buttons.next(), {say(is_of_pack_ ? "texts.of-level" : "texts.of-pack"), "icon-list"}, [this] {
        is_of_pack_ = !is_of_pack_;
        form().focus("other");
    });
    done_button(buttons.next());
}

}  // namespace granary
