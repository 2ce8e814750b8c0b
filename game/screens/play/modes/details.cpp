#include "game/screens/play/modes/details.hpp"

#include <algorithm>
#include <string>

#include "game/files/values.hpp"
#include "game/screens/play/play_screen.hpp"

namespace granary {
namespace {

/// Empty for a level that someone drew.
std::string dealing_details(PlayScreen& screen) {
    constexpr std::int64_t whole_in_percent = 100;
    const std::optional<Recipe>& recipe = screen.session().level().recipe;
    const std::optional<Seed> seed = screen.attempt().world().stage->dealt_seed;
    if (const std::optional<Message>& given = screen.session().details) return screen.game().strings.say(*given);
    if (!recipe || !seed) return "";
    return screen.say("play.maze-details", {{"size", size_text({recipe->width, recipe->height})},
                                            {"algorithm", screen.say("algorithm." + keyword(recipe->algorithm))},
                                            {"percent", decimal_text({recipe->loops.millionths * whole_in_percent})},
                                            {"seed", std::to_string(*seed)}});
}

}  // namespace

Choices with_details(PlayScreen& screen, Choices choices) {
    if (dealing_details(screen).empty()) return choices;
    const auto show = [&screen] { tell(screen.game(), {"play.details"}, dealing_details(screen)); };
    const auto settings =
        std::find_if(choices.begin(), choices.end(), [](const Choice& choice) { return choice.id == "settings"; });
    choices.insert(settings, {"details", {"play.details"}, "icon-maze", show, SDLK_UNKNOWN, false});
    return choices;
}

}  // namespace granary
