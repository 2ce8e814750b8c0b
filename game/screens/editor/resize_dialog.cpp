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
    form().focus("size");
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
    constexpr Point size{760, 490};
    constexpr double preview_width = 380;
    constexpr double label_width = 110;
    constexpr double fields_height = 330;
    auto [heading, body, buttons] = lay_out_frame(canvas, size, say("editor.resize"), 2);
    paragraph(problem_.empty() ? say("editor.resize-help") : problem_, body.cut_bottom(help_height(), kGapSmall),
              {kTextLabel, problem_.empty() ? palette::kBark : palette::kBarn});
    preview_ = cut_aside(body, preview_width, body.h - fields_height);
    LabelledRows rows(*this, control_rows(body), label_width);
    field("size", rows.next(say("recipe.size")), size_, [this](const std::string& typed) {
        read_size_field(typed);
    }).on_press = [this] { apply(); };

    const Cell last = document_.map().area().last;
    const auto edge = [&](const char* id, std::string label, int& line, int was, int outwards) {
        stepper(id, rows.next(std::move(label)), fmt::format("{:+}", (line - was) * outwards),
                [this, &line, outwards](int step) {
                    line += step * outwards;
                    const auto [shorter, longer] = std::minmax({frame_.width(), frame_.height()});
                    if (shorter < 1 || longer > limits::kSide) line -= step * outwards;
                    read_size_field(size_text({frame_.width(), frame_.height()}));
                });
    };
    edge("left", say("edge.left"), frame_.first.x, 0, -1);
    edge("right", say("edge.right"), frame_.last.x, last.x, 1);
    edge("top", say("edge.top"), frame_.first.y, 0, -1);
    edge("bottom", say("edge.bottom"), frame_.last.y, last.y, 1);
    button("resize", buttons.next(), {say("editor.resize"), "icon-resize", kGoButton}, [this] { apply(); }).enabled =
        problem_.empty();
    cancel_button(buttons.next());
}

void ResizeDialog::draw_pictures(const Canvas& canvas) {
    constexpr double frame_thickness = 3;
    const Map& map = document_.map();
    const Area all{{std::min(0, frame_.first.x), std::min(0, frame_.first.y)},
                   {std::max(map.width() - 1, frame_.last.x), std::max(map.height() - 1, frame_.last.y)}};
    const Rect room = preview_.inset(kGap).scaled(canvas.scale());
    const Camera camera{room,
                        std::min(room.w / all.width(), room.h / all.height()),
                        {all.first.x + (all.width() / 2.0), all.first.y + (all.height() / 2.0)}};
    const Canvas pixels = canvas.in_pixels();
    canvas.rounded(preview_, kRadius, palette::kNight);
    pixels.fill(camera.rect_of(frame_), palette::kHedge);
    pixels.picture(picture_key_, camera.rect_of(map.area()), [&](int width, int height) {
        return plan_image({map, document_.level().theme, picture_key_}, width, height, {}, camera.tile);
    });
    draw_ends(pixels, camera, map);
    pixels.frame(camera.rect_of(frame_).inset(-2), frame_thickness, palette::kWheat);
}

}  // namespace granary
