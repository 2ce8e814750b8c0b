#include "game/screens/editor/naming_dialog.hpp"

namespace granary {

NamingDialog::NamingDialog(Game& game, Document& document, Action share)
    : Sheet(game), document_(document), share_(std::move(share)) {
    form().focus(kPackName.id);
}

void NamingDialog::layout(const Canvas& canvas) {
    constexpr Point size{600, 316};
    constexpr double label_width = 110;
    auto [heading, body, buttons] = lay_out_frame(canvas, size, say("share.naming"), 2);
    paragraph(say("share.naming-text"), body.cut_top((is_upright() ? 2 : 1) * kLineHeight, kGap), small_text());
    const auto go_on = [this] {
        close();
        share_();
    };
    LabelledRows rows(*this, control_rows(body), label_width);
    for (const PackText& text : {kPackName, kPackAuthor}) add_pack_text(*this, document_, rows, text).on_press = go_on;
    button("share", buttons.next(), {say("packs.share"), "icon-share", kGoButton}, go_on).note = prompt("key.enter");
    cancel_button(buttons.next());
}

Widget& add_pack_text(GameScreen& screen, Document& document, LabelledRows& rows, const PackText& text) {
    const std::string& language = screen.game().strings.language();
    return screen.field(text.id, rows.next(screen.say(text.label)), (document.pack().details.*text.member).in(language),
                        [&document, &language, text](const std::string& typed) {
                            document.edit_details(
                                text.topic, [&](PackDetails& edited) { (edited.*text.member).set(language, typed); });
                        });
}

}  // namespace granary
