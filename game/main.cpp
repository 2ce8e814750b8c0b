#include <SDL.h>
#include <unistd.h>

#include <exception>
#include <iostream>
#include <random>

#include "engine/media/sdl.hpp"
#include "game/cli/command_line.hpp"

namespace {

granary::Path player_folder() {
    const engine::Owned<char> folder(SDL_GetPrefPath("", "granary"));
    if (!folder) throw granary::Failure("cli.no-player-folder", {{"cause", SDL_GetError()}});
    return folder.get();
}

}  // namespace

int main(int argc, char* argv[]) {
    try {
        const granary::Surroundings surroundings{
            granary::Resources::find(), player_folder, std::random_device()(), std::cout, std::cerr,
            isatty(STDERR_FILENO) == 1};
        return granary::run_command_line({argv + 1, argv + argc}, surroundings);
    } catch (const std::exception& error) {
        std::cerr << "granary: error: " << error.what() << '\n';
        return granary::kExitFailure;
    }
}
