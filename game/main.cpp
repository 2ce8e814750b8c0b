#include <exception>
#include <iostream>
#include <random>

#include "engine/platform/system.hpp"
#include "game/cli/command_line.hpp"

namespace {

granary::Path player_folder() {
    try {
        return engine::user_data_folder("granary");
    } catch (const std::runtime_error& error) {
        throw granary::Failure("cli.no-player-folder", {{"cause", error.what()}});
    }
}

}  // namespace

int main(int argc, char* argv[]) {
    try {
        const granary::Surroundings surroundings{granary::Resources::find(),
                                                 player_folder,
                                                 std::random_device()(),
                                                 std::cout,
                                                 std::cerr,
                                                 engine::is_standard_error_a_terminal()};
        return granary::run_command_line({argv + 1, argv + argc}, surroundings);
    } catch (const std::exception& error) {
        std::cerr << "granary: error: " << error.what() << '\n';
        return granary::kExitFailure;
    }
}
