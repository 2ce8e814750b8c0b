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
    form().focus("size");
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

void RecipeDialog::lay_out_fields(const Rect& room) {
    constexpr double label_width = 130;
    constexpr std::array presets{"15x11", "25x15", "39x19", "99x75"};  // for a pad or a pointer, which can't type
    constexpr std::int64_t percent_point = Decimal::kOne / 100;
    LabelledRows rows(*this, control_rows(room), label_width);
    const auto typed_into = [&](const char* id, std::string label, std::string& text) -> Widget& {
        Widget& added = field(id, rows.next(std::move(label)), text, [this, &text](const std::string& typed) {
            text = typed;
            read_fields();
        });
        added.on_press = [this] { use(uses_.front()); };
        return added;
    };
    typed_into("size", say("recipe.size"), size_);
    Columns places(rows.next("", target(kCompactHeight)).moved({0, -kGapTight}), presets.size(), kGapTight);
    for (const char* const size : presets) {
        button(size, places.next(), {size}, [this, size] {
            size_ = size;
            read_fields();
        }).selected = size_ == size;
    }
    stepper("algorithm", rows.next(say("recipe.algorithm")), say("algorithm." + keyword(recipe_.algorithm)),
            [this](int step) { recipe_.algorithm = cycled(recipe_.algorithm, step); });
    const std::int64_t percent = recipe_.loops.millionths / percent_point;
    stepper("loops", rows.next(say("recipe.loops")), say("recipe.percent", {{"percent", percent}}),
            [this, percent](int step) {
                constexpr std::int64_t fine_up_to = 10;
                constexpr std::int64_t coarse_stride = 5;
                const std::int64_t stride = percent + step > fine_up_to ? coarse_stride : 2;
                recipe_.loops.millionths =
                    std::clamp<std::int64_t>((percent + (step * stride)) * percent_point, 0, Decimal::kOne);
            });
    typed_into("seed", say("recipe.seed"), seed_).note = say("recipe.random");
}

void RecipeDialog::layout(const Canvas& canvas) {
    constexpr Point size{840, 484};
    constexpr double sample_width = 310;
    constexpr double fields_height = 330;
    Frame frame = lay_out_frame(canvas, size, title_, uses_.size() + 1);
    Rect& body = frame.body;
    Grid& buttons = frame.buttons;
    paragraph(problem_.empty() ? say("algorithm." + keyword(recipe_.algorithm) + "-help") : problem_,
              body.cut_bottom(help_height(), kGap), {kTextLabel, problem_.empty() ? palette::kBark : palette::kBarn});
    sample_ = cut_aside(body, sample_width, body.h - fields_height);
    if (sample().width != recipe_.width || sample().height != recipe_.height)
        caption(say("recipe.smaller"), sample_.cut_bottom(kLineHeight), small_text(Align::centre));
    lay_out_fields(body);
    for (const Use& each : uses_) {
        const Face face{game().strings.say(each.label), each.icon, &each == uses_.data() ? kGoButton : kButton};
        button(each.id, buttons.next(), face, [this, &each] { use(each); }).enabled = problem_.empty();
    }
    back_button(buttons.next());
}

Recipe RecipeDialog::sample() const {
    constexpr Size largest{99, 75};
    Recipe smaller = recipe_;
    smaller.width = std::min(smaller.width, largest.width);
    smaller.height = std::min(smaller.height, largest.height);
    smaller.seed = smaller.seed.value_or(kDefaultSeed);
    return smaller;
}

void RecipeDialog::draw_pictures(const Canvas& canvas) {
    Level level;
    level.recipe = sample();
    Thumbnail(level).draw(canvas, sample_);
}

}  // namespace granary
