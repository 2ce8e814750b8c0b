#include "game/screens/play/times_screen.hpp"

namespace granary {

TimesScreen::TimesScreen(Game& game, std::vector<Row> rows, std::string help)
    : Sheet(game), rows_(std::move(rows)), help_(std::move(help)) {
    form().focus(engine::ScrollList::id_of(0));
}

void TimesScreen::layout(const Canvas& canvas) {
    constexpr Point size{640, 520};
    auto [heading, body, buttons] = lay_out_frame(canvas, size, say("friends.times"));
    caption(help_, body.cut_bottom(kLineHeight, kGapSmall), small_text());
    well_ = body;
    list_.layout(form(), body.inset(kWellPadding), target(kControlHeight) + kGapTight, rows_.size(),
                 [this](std::size_t row, Widget& widget) {
                     widget.look = kRow;
                     widget.icon = row == 0 ? "icon-trophy" : "icon-paws";
                     widget.text = std::to_string(row + 1) + ". " + rows_[row].name;
                     widget.note = rows_[row].measure;
                     widget.on_press = rows_[row].watch;
                 });
    back_button(heading.cut_right(kButtonWidth));
}

}  // namespace granary
