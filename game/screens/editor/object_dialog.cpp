#include "game/screens/editor/object_dialog.hpp"

namespace granary {

ObjectDialog::ObjectDialog(Game& game, Document& document, Cell cell) : Sheet(game), document_(document), cell_(cell) {
    document.end_topic();
    form().focus(first_property_id(game, document, cell));
}

void ObjectDialog::layout(const Canvas& canvas) {
    constexpr Point empty_size{640, 165};
    constexpr double label_width = 120;
    const double rows_height = property_rows(document_, cell_) * (kControlHeight + kGap);
    auto [heading, body, buttons] = lay_out_frame(canvas, empty_size + Point{0, rows_height},
                                                  property_title(*this, document_, cell_), is_phone() ? 1 : 0);
    const Rect done = is_phone() ? buttons.next() : body.cut_bottom(kButtonHeight).cut_right(kButtonWidth);
    LabelledRows rows(*this, control_rows(body), label_width);
    lay_out_properties(*this, document_, cell_, rows, [this] { close(); });
    done_button(done);
}

}  // namespace granary
