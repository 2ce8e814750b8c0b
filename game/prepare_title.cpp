// Run by the build: draws the title screen once in each language, and keeps the images for a quick start.

#include <iostream>

#include "game/screens/app.hpp"
#include "game/screens/title_screen.hpp"

int main() {
    using namespace granary;
    try {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        SDL_setenv("SDL_AUDIODRIVER", "none", 1);
        const Resources resources = Resources::find();
        const Path player_folder = std::filesystem::current_path() / "title-player";
        for (const Path& folder : {resources.ready_images(), player_folder}) {
            std::filesystem::remove_all(folder);
            make_folder(folder);
        }

        App app(resources, Strings(resources.languages(), "en"), [&player_folder] { return Path(player_folder); }, 1);
        app.canvas().graphics().ready.is_being_filled = true;
        app.game().screens.push<TitleScreen>(app.game());
        for (const Language language : {Language::en, Language::zh}) {
            app.game().choose_language(language);
            app.draw();
        }
    } catch (const std::exception& error) {
        std::cerr << "the title screen can't be drawn: " << error.what() << '\n';
        return 1;
    }
}
