#include "game/screens/quick_maze.hpp"

#include "game/files/values.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/screens/recipe_dialog.hpp"
#include "game/screens/routes/routes_screen.hpp"

namespace granary {
namespace {

constexpr Recipe kFirstRecipe{.width = 25, .height = 15};
constexpr Decimal kQuickSlack{4 * Decimal::kOne};

Level quick_level(const Game& game, Recipe recipe) {
    recipe.slack = kQuickSlack;
    recipe.seed.reset();
    Level level;
    level.name = Text::plain(game.strings("title.quick"));
    level.recipe = recipe;
    return level;
}

}  // namespace

void open_quick_maze(Game& game) {
    const auto play = [&game](const Recipe& recipe) {
        Session session = Session::of_level(Session::Mode::quick, quick_level(game, recipe));
        session.first_seed = recipe.seed;
        game.screens.push<PlayScreen>(game, std::move(session));
    };
    const auto study = [&game](const Recipe& recipe) {
        const Seed seed = recipe.seed.value_or(game.deal_seed());
        const std::string name = game.strings(
            "play.dealt", {{"size", size_text({recipe.width, recipe.height})}, {"seed", std::to_string(seed)}});
        game.screens.push<RoutesScreen>(game, make_stage(quick_level(game, recipe), seed), Theme::hedge, name);
    };
    game.screens.push<RecipeDialog>(game, game.strings("title.quick"), kFirstRecipe,
                                    std::vector<RecipeDialog::Use>{{"play", {"title.play"}, "icon-play", play},
                                                                   {"routes", {"play.routes"}, "icon-search", study}});
}

}  // namespace granary
