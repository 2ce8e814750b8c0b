#include <exception>

#include "engine/platform/system.hpp"
#include "engine/platform/terminal.hpp"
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
    engine::Terminal terminal("Granary");
    try {
        const granary::Surroundings surroundings{granary::Resources::find(),
                                                 player_folder,
                                                 engine::fresh_seed(),
                                                 terminal.out(),
                                                 terminal.err(),
                                                 engine::is_standard_error_a_terminal(),
                                                 granary::language_for(granary::Language::system)};
        return granary::run_command_line(engine::program_arguments(argc, argv), surroundings);
    } catch (const std::exception& error) {
        terminal.err() << "granary: error: " << error.what() << '\n';
        return granary::kExitFailure;
    }
}
