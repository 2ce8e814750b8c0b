#include "game/screens/editor/resize_dialog.hpp"

#include <fmt/format.h>

#include "engine/media/text_layout.hpp"
#include "game/files/values.hpp"
#include "game/level/limits.hpp"
#include "game/view/plan.hpp"

namespace granary {

ResizeDialog::ResizeDialog(EditorScreen& editor)
    : Sheet(editor.game()),
      document_(editor.document()),
      frame_(document_.map().area()),
      size_(size_text({frame_.width(), frame_.height()})),
      picture_key_(picture_key(document_.map(), document_.level().theme)) {
    form().focus("recipe.size");
}

void ResizeDialog::read_size_field(const std::string& typed) {
    size_ = typed;
    try {
        const Size size = read_size(typed, 1);
        // A side level keeps its floor, and grows or shrinks at the top.
        if (document_.level().view == View::side) frame_.first.y = frame_.last.y + 1 - size.height;
        frame_.last = frame_.first + Cell{size.width - 1, size.height - 1};
        problem_.clear();
    } catch (const Failure& failure) {
        problem_ = printable(game().strings.explain(failure));
    }
}

void ResizeDialog::apply() {
    if (!problem_.empty()) return;
    document_.resize(frame_);
    close();
}

void ResizeDialog::layout(const Canvas& canvas) {
    panel_ = canvas.bounds().centred(760, 490);
    Rect inside = face_of(panel_).inset(28, 22);
    inside.cut_top(58);
    const Rect buttons = inside.cut_bottom(50, 6);
    remark_ = inside.cut_bottom(48, 8);
    preview_ = inside.cut_right(380, 26);
    inside.cut_left(kLabelWidth);
    field("recipe.size", inside.cut_top(44, 10), size_, [this](const std::string& typed) {
        read_size_field(typed);
    }).on_press = [this] { apply(); };

    const Cell last = document_.map().area().last;
    const auto edge = [&](const char* id, int& line, int was, int outwards) {
        stepper(id, inside.cut_top(44, 10), fmt::format("{:+}", (line - was) * outwards),
                [this, &line, outwards](int step) {
                    line += step * outwards;
                    const auto [shorter, longer] = std::minmax({frame_.width(), frame_.height()});
                    if (shorter < 1 || longer > limits::kSide) line -= step * outwards;
                    read_size_field(size_text({frame_.width(), frame_.height()}));
                });
    };
    edge("edge.left", frame_.first.x, 0, -1);
    edge("edge.right", frame_.last.x, last.x, 1);
    edge("edge.top", frame_.first.y, 0, -1);
    edge("edge.bottom", frame_.last.y, last.y, 1);
    button(
        "editor.resize", buttons.column(0, 2, 12), "icon-resize", [this] { apply(); }, kGoButton)
        .enabled = problem_.empty();
    closing_button("dialog.cancel", buttons.column(1, 2, 12));
}

void ResizeDialog::draw(const Canvas& canvas, double /*blend*/) {
    draw_sheet(canvas, panel_);
    Rect inside = face_of(panel_).inset(28, 22);
    engine::draw_fitted(canvas, say("editor.resize"), inside.cut_top(44), heading_text());
    draw_labels(canvas, kLabelWidth);

    const Map& map = document_.map();
    const Area all{{std::min(0, frame_.first.x), std::min(0, frame_.first.y)},
                   {std::max(map.width() - 1, frame_.last.x), std::max(map.height() - 1, frame_.last.y)}};
    const Rect room = preview_.inset(12).scaled(canvas.scale());
    const Camera camera{room,
                        std::min(room.w / all.width(), room.h / all.height()),
                        {all.first.x + (all.width() / 2.0), all.first.y + (all.height() / 2.0)}};
    const Canvas pixels = canvas.in_pixels();
    canvas.rounded(preview_, 10, palette::kNight);
    pixels.fill(camera.rect_of(frame_), palette::kHedge);
    pixels.picture(picture_key_, camera.rect_of(map.area()), [&](int width, int height) {
        return plan_image({map, document_.level().theme, picture_key_}, width, height, {}, camera.tile);
    });
    draw_ends(pixels, camera, map);
    pixels.frame(camera.rect_of(frame_).inset(-2), 3, palette::kWheat);

    engine::draw_wrapped(canvas, problem_.empty() ? say("editor.resize-help") : problem_, remark_,
                         {18, problem_.empty() ? palette::kBark : palette::kBarn});
    draw_form(canvas, form());
}

}  // namespace granary
