#include "game/screens/packs/picture_dialog.hpp"

#include "game/files/values.hpp"
#include "game/level/budget.hpp"
#include "game/view/plan.hpp"

namespace granary {

PictureDialog::PictureDialog(Game& game, Greys greys, Path path, std::function<void(Imported)> use)
    : Sheet(game),
      greys_(std::make_shared<const Greys>(std::move(greys))),
      path_(std::move(path)),
      use_(std::move(use)),
      threshold_{best_threshold(*greys_)} {
    form().focus("threshold");
    read();
}

void PictureDialog::read() {
    reading_ = game().jobs.start([greys = greys_, threshold = threshold_, path = path_](const Budget& /*budget*/) {
        return import_picture(*greys, threshold, path);
    });
}

bool PictureDialog::work() {
    try {
        if (auto imported = take_if_done(reading_)) {
            imported_ = std::move(imported);
            picture_key_ = picture_key(imported_->level.map, Theme::hedge);
            problem_.clear();
        }
    } catch (const Failure& failure) {
        imported_.reset();
        problem_ = printable(game().strings.explain(failure));
    }
    return reading_.has_value();
}

void PictureDialog::layout(const Canvas& canvas) {
    constexpr Point size{900, 560};
    constexpr double preview_width = 480;
    constexpr double label_width = 120;
    constexpr double controls_height = 220;
    constexpr int greys_in_a_step = 8;
    auto [heading, body, buttons] = lay_out_frame(canvas, size, say("picture.title"), 2);
    preview_ = cut_aside(body, is_phone() ? body.w / 2 : preview_width, body.h - controls_height);
    LabelledRows rows(*this, control_rows(body), label_width, label_text());
    stepper("threshold", rows.next(say("picture.threshold")), std::to_string(threshold_.grey), [this](int step) {
        threshold_.grey = std::clamp(threshold_.grey + (step * greys_in_a_step), 1, Threshold::kWhite);
        read();
    });
    stepper("walls", rows.next(say("picture.walls")),
            say(threshold_.are_walls_light ? "picture.light" : "picture.dark"), [this](int /*step*/) {
                threshold_.are_walls_light = !threshold_.are_walls_light;
                read();
            });
    paragraph(imported_
                  ? say("picture.found", {{"size", size_text({imported_->level.width(), imported_->level.height()})}})
                  : problem_,
              rows.rest(), {kTextLabel, imported_ ? palette::kBark : palette::kBarn});
    button("import", buttons.next(), {say("picture.import"), "icon-maze", kGoButton}, [this] {
        close();
        use_(*imported_);
    }).enabled = imported_ && !reading_;
    cancel_button(buttons.next());
}

void PictureDialog::draw_pictures(const Canvas& canvas) {
    canvas.rounded(preview_, kRadius, palette::kNight);
    if (!imported_) return;
    const Map& map = imported_->level.map;
    const Canvas pixels = canvas.in_pixels();
    draw_ends(pixels,
              draw_overview(pixels, preview_.inset(kGapSmall).scaled(canvas.scale()), {map, Theme::hedge, picture_key_},
                            find_first(map, Tile::granary)),
              map);
}

}  // namespace granary
