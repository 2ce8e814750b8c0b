#include "game/screens/recipe_dialog.hpp"

#include <algorithm>
#include <utility>

#include "game/files/values.hpp"
#include "game/level/limits.hpp"
#include "game/level/stage.hpp"
#include "game/view/thumbnail.hpp"

namespace granary {

RecipeDialog::RecipeDialog(Game& game, std::string title, const Recipe& start, std::vector<Use> uses)
    : Sheet(game),
      title_(std::move(title)),
      uses_(std::move(uses)),
      recipe_(start),
      size_(size_text({start.width, start.height})),
      seed_(start.seed ? std::to_string(*start.seed) : "") {
    form().focus("recipe.size");
    read_fields();
}

void RecipeDialog::read_fields() {
    try {
        // One number is a square, and "21 15" is how many people type a size.
        std::string typed(trim(size_));
        if (parse_digits(typed)) typed += "x" + typed;
        if (typed.find_first_not_of("0123456789 ,") == std::string::npos && !typed.empty()) {
            typed[std::min(typed.find(','), typed.find(' '))] = 'x';
        }
        const Size size = read_size(typed, limits::kLeastGeneratedSide);
        recipe_.width = size.width;
        recipe_.height = size.height;
        recipe_.seed = trim(seed_).empty() ? std::nullopt : std::optional(read_whole_number(seed_));
        problem_.clear();
    } catch (const Failure& failure) {
        problem_ = printable(game().strings.explain(failure));
    }
}

void RecipeDialog::use(const Use& chosen) {
    if (!problem_.empty()) {
        game().audio.play("refuse");
        return;
    }
    if (chosen.closes) close();
    chosen.action(recipe_);
}

void RecipeDialog::layout(const Canvas& canvas) {
    panel_ = canvas.bounds().centred(840, 516);
    Rect inside = face_of(panel_).inset(28, 22);
    inside.cut_top(62);
    const Rect buttons = inside.cut_bottom(50, 12);
    remark_ = inside.cut_bottom(50, 12);
    sample_ = inside.cut_right(310, 26);
    inside.cut_left(kLabelWidth);

    const auto typed_into = [&](const char* id, std::string& text) -> Widget& {
        Widget& added = field(id, inside.cut_top(46, 12), text, [this, &text](const std::string& typed) {
            text = typed;
            read_fields();
        });
        added.on_press = [this] { use(uses_.front()); };
        return added;
    };
    typed_into("recipe.size", size_);
    // For a pad or a pointer, which can't type.
    const Rect presets = inside.cut_top(36, 10).moved({0, -4});
    int preset = 0;
    for (const char* const size : {"15x11", "25x15", "39x19", "99x75"}) {
        button(size, presets.column(preset++, 4, 4), "", [this, size] {
            size_ = size;
            read_fields();
        }).selected = size_ == size;
    }
    stepper("recipe.algorithm", inside.cut_top(46, 12), say("algorithm." + keyword(recipe_.algorithm)),
            [this](int step) { recipe_.algorithm = cycled(recipe_.algorithm, step); });
    const std::int64_t percent = recipe_.loops.millionths * 100 / Decimal::kOne;
    stepper("recipe.loops", inside.cut_top(46, 12), say("recipe.percent", {{"percent", percent}}),
            [this, percent](int step) {
                const std::int64_t stride = percent + step > 10 ? 5 : 2;
                recipe_.loops.millionths =
                    std::clamp<std::int64_t>(percent + (step * stride), 0, 100) * Decimal::kOne / 100;
            });
    typed_into("recipe.seed", seed_).note = say("recipe.random");

    const int count = static_cast<int>(uses_.size()) + 1;
    int column = 0;
    for (const Use& each : uses_) {
        const Look look = column == 0 ? kGoButton : kButton;
        button(
            each.label, buttons.column(column++, count, 12), each.icon, [this, &each] { use(each); }, look)
            .enabled = problem_.empty();
    }
    closing_button("dialog.back", buttons.column(column, count, 12));
}

void RecipeDialog::draw(const Canvas& canvas, double /*blend*/) {
    draw_sheet(canvas, panel_);
    Rect inside = face_of(panel_).inset(28, 22);
    engine::draw_fitted(canvas, say(title_), inside.cut_top(44), heading_text());
    draw_labels(canvas, kLabelWidth);
    draw_sample(canvas);
    const std::string remark = problem_.empty() ? say("algorithm." + keyword(recipe_.algorithm) + "-help") : problem_;
    engine::draw_wrapped(canvas, remark, remark_, {18, problem_.empty() ? palette::kBark : palette::kBarn});
    draw_form(canvas, form());
}

/// No larger than can be made out, so it is cheap enough to make for every frame.
void RecipeDialog::draw_sample(const Canvas& canvas) const {
    Level level;
    Recipe& sample = level.recipe.emplace(recipe_);
    sample.width = std::min(sample.width, 99);
    sample.height = std::min(sample.height, 75);
    sample.seed = sample.seed.value_or(kDefaultSeed);
    Rect room = sample_;
    if (sample.width != recipe_.width || sample.height != recipe_.height)
        engine::draw_fitted(canvas, say("recipe.smaller"), room.cut_bottom(24), small_text(Align::centre));
    Thumbnail(level).draw(canvas, room);
}

}  // namespace granary
