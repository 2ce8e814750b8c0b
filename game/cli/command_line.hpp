#pragma once

#include <string>
#include <vector>

#include "game/cli/console.hpp"

namespace granary {

/// Runs one command, given without the program's name, and returns its exit status.
int run_command_line(std::vector<std::string> arguments, const Surroundings& surroundings);

}  // namespace granary
