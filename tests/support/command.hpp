#pragma once

#include <string>
#include <vector>

#include "tests/support/scratch.hpp"

namespace granary {

struct Ran {
    int status;
    std::string out;
    std::string err;
};

/// Runs `granary ARGUMENTS`, with the scratch folder as the player's.
Ran run_granary(const Scratch& scratch, std::vector<std::string> arguments);

}  // namespace granary
