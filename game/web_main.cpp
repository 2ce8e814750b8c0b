// The program in a browser, which has no command line.

#include "engine/platform/system.hpp"
#include "engine/platform/web/page.hpp"
#include "game/screens/app.hpp"
#include "game/screens/editor/opening.hpp"
#include "game/screens/title_screen.hpp"

int main() {  // NOLINT(bugprone-exception-escape): the page reports whatever gets this far
    using namespace granary;
    try {
        const Resources resources = Resources::find();
        App app(
            resources, Strings(resources.languages(), "en"), [] { return engine::user_data_folder("granary"); },
            engine::fresh_seed());
        app.game().screens.push<TitleScreen>(app.game());
        offer_recovery(app.game());
        app.run();
    } catch (const std::exception& error) {
        engine::show_fatal_error(error.what());
    }
}
