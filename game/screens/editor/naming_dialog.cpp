#include "game/screens/editor/naming_dialog.hpp"

#include "engine/media/text_layout.hpp"

namespace granary {

NamingDialog::NamingDialog(Game& game, Document& document, Action share)
    : Sheet(game), document_(document), share_(std::move(share)) {
    form().focus("setting.name");
}

void NamingDialog::layout(const Canvas& canvas) {
    panel_ = canvas.bounds().centred(600, 330);
    Rect inside = face_of(panel_).inset(28, 22);
    inside.cut_top(92);
    const Rect buttons = inside.cut_bottom(50);
    inside.cut_left(kLabelWidth);
    const auto go_on = [this] {
        close();
        share_();
    };
    details_field(*this, document_, "setting.name", inside.cut_top(44, 12), &PackDetails::name).on_press = go_on;
    details_field(*this, document_, "setting.author", inside.cut_top(44), &PackDetails::author).on_press = go_on;
    button("packs.share", buttons.column(0, 2, 12), "icon-share", go_on, kGoButton).note = prompt("key.enter");
    closing_button("dialog.cancel", buttons.column(1, 2, 12));
}

void NamingDialog::draw(const Canvas& canvas, double /*blend*/) {
    draw_sheet(canvas, panel_);
    Rect inside = face_of(panel_).inset(28, 22);
    engine::draw_fitted(canvas, say("share.naming"), inside.cut_top(44), heading_text());
    engine::draw_fitted(canvas, say("share.naming-text"), inside.cut_top(32), small_text());
    draw_labels(canvas, kLabelWidth);
    draw_form(canvas, form());
}

Widget& details_field(GameScreen& screen, Document& document, const char* id, const Rect& rect,
                      Text PackDetails::* member) {
    const std::string& language = screen.game().strings.language();
    return screen.field(id, rect, (document.pack().details.*member).in(language),
                        [&document, &language, id, member](const std::string& typed) {
                            document.edit_details(id,
                                                  [&](PackDetails& edited) { (edited.*member).set(language, typed); });
                        });
}

}  // namespace granary
