#include "game/screens/quick_maze.hpp"

#include "game/files/values.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/screens/recipe_dialog.hpp"
#include "game/screens/routes/routes_screen.hpp"
#include "game/screens/wait_dialog.hpp"
#include "game/solver/steps/puzzle_maker.hpp"

namespace granary {
namespace {

constexpr std::int64_t kChecksForAPuzzle = 10 * kChecksForALevel;
constexpr Decimal kQuickSlack{4 * Decimal::kOne};

Level quick_level(const Game& game, Recipe recipe) {
    recipe.slack = kQuickSlack;
    recipe.seed.reset();
    Level level;
    level.name = Text::plain(game.strings("title.quick"));
    level.recipe = recipe;
    return level;
}

void play_maze(Game& game, const Recipe& recipe) {
    Session session = Session::of_level(Session::Mode::quick, quick_level(game, recipe));
    session.first_seed = recipe.seed;
    game.screens.push<PlayScreen>(game, std::move(session));
}

void play_puzzle(Game& game, const PuzzleOrder& order, Theme theme) {
    const Seed seed = game.deal_seed();
    const auto make = [order, seed](const Budget& budget) {
        return make_puzzle(order, seed, budget.at_most(kChecksForAPuzzle));
    };
    wait_for(game, game.strings("quick.making"), make, [&game, order, theme, seed](std::optional<Level> level) {
        if (!level) throw Failure(Message{"quick.none-found"});
        level->name = Text::plain(game.strings("quick.name"));
        level->theme = theme;
        Session session = Session::of_level(Session::Mode::quick, std::move(*level));
        session.play_another = [&game, order, theme] { play_puzzle(game, order, theme); };
        session.details = Message{"play.puzzle-details",
                                  {{"size", size_text({order.width, order.height})},
                                   {"least", order.least_moves},
                                   {"most", order.most_moves},
                                   {"seed", std::to_string(seed)}}};
        game.screens.push<PlayScreen>(game, std::move(session));
    });
}

void open_recipe(Game& game, const Recipe& start) {
    const auto play = [&game](const Recipe& recipe) { play_maze(game, recipe); };
    const auto study = [&game](const Recipe& recipe) {
        const Seed seed = recipe.seed.value_or(game.deal_seed());
        const std::string name = game.strings(
            "play.dealt", {{"size", size_text({recipe.width, recipe.height})}, {"seed", std::to_string(seed)}});
        game.screens.push<RoutesScreen>(game, make_stage(quick_level(game, recipe), seed), Theme::hedge, name);
    };
    game.screens.push<RecipeDialog>(game, game.strings("title.quick"), start,
                                    std::vector<RecipeDialog::Use>{{"play", {"title.play"}, "icon-play", play},
                                                                   {"routes", {"play.routes"}, "icon-search", study}});
}

struct QuickKind {
    const char* name;
    std::set<PuzzleKind> pieces;  // none for a plain maze
    Theme theme;
    const char* picture;
};

std::vector<QuickKind> quick_kinds() {
    using enum PuzzleKind;
    return {{"maze", {}, Theme::hedge, "icon-maze"},
            {"tom", {tom}, Theme::hedge, "tom-down"},
            {"sacks", {sacks}, Theme::barn, "sack-push"},
            {"ice", {ice}, Theme::winter, "ice-tile"},
            {"levers", {levers, boards}, Theme::wheat, "lever-left"},
            {"plates", {tom, plates}, Theme::mill, "gate-p-shut"}};
}

/// The plain choices. A maze's generator, loops and seed are one step further in.
class QuickDialog : public Sheet {
public:
    explicit QuickDialog(Game& game) : Sheet(game) { form().focus("play"); }

    const char* name() const override { return "quick"; }

    void layout(const Canvas& canvas) override {
        constexpr Point size{760, 400};
        constexpr double label_width = 130;
        constexpr double picture_side = 170;
        constexpr std::size_t button_count = 3;
        auto [heading, body, buttons] = lay_out_frame(canvas, size, say("title.quick"), button_count);
        const QuickKind& kind = kinds_[kind_];
        paragraph(say(std::string("quick.") + kind.name + "-help"), body.cut_bottom(help_height(), kGap), label_text());
        picture_ = cut_aside(body, picture_side, body.h / 2).centred(picture_side, picture_side);
        LabelledRows rows(*this, control_rows(body), label_width);
        const auto choice = [&](const char* id, const std::string& text, std::size_t& chosen, std::size_t count) {
            stepper(id, rows.next(say(std::string("quick.") + id)), say("quick." + text),
                    [&chosen, count](int step) { chosen = (chosen + (step > 0 ? 1 : count - 1)) % count; });
        };
        choice("kind", kind.name, kind_, kinds_.size());
        choice("size", kSizes[size_].name, size_, kSizes.size());
        choice("hardness", kGrades[grade_].name, grade_, kGrades.size());
        button("play", buttons.next(), {say("title.play"), "icon-play", kGoButton}, [this] { play(); });
        button("more", buttons.next(), {say("quick.more"), "icon-gear"}, [this] {
            open_recipe(game(), recipe());
        }).enabled = kind.pieces.empty();
        back_button(buttons.next());
    }

private:
    struct Extent {
        const char* name;
        Size maze;
        Size puzzle;
    };
    struct Grade {
        const char* name;
        Algorithm algorithm;
        Decimal loops;
        int least_moves;
        int most_moves;
    };

    static constexpr std::array kSizes{Extent{"small", {15, 11}, {7, 6}}, Extent{"medium", {25, 15}, {9, 7}},
                                       Extent{"large", {39, 19}, {11, 8}}};
    static constexpr std::array kGrades{Grade{"easy", Algorithm::prim, {Decimal::kOne / 10}, 10, 16},
                                        Grade{"middling", Algorithm::backtracker, {}, 18, 26},
                                        Grade{"hard", Algorithm::wilson, {}, 30, 45}};

    Recipe recipe() const {
        return {kSizes[size_].maze.width, kSizes[size_].maze.height, kGrades[grade_].algorithm, kGrades[grade_].loops};
    }

    void play() {
        const QuickKind& kind = kinds_[kind_];
        const Size size = kSizes[size_].puzzle;
        kind.pieces.empty() ? play_maze(game(), recipe())
                            : play_puzzle(game(),
                                          {size.width, size.height, kind.pieces, kGrades[grade_].least_moves,
                                           kGrades[grade_].most_moves},
                                          kind.theme);
    }

    void draw_pictures(const Canvas& canvas) override { canvas.sprite(kinds_[kind_].picture, picture_); }

    std::vector<QuickKind> kinds_ = quick_kinds();
    std::size_t kind_ = 0;
    std::size_t size_ = 1;
    std::size_t grade_ = 1;
    Rect picture_;
};

}  // namespace

void open_quick_maze(Game& game) { game.screens.push<QuickDialog>(game); }

}  // namespace granary
