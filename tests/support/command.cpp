#include "tests/support/command.hpp"

#include <sstream>

#include "game/cli/command_line.hpp"

namespace granary {

Ran run_granary(const Scratch& scratch, std::vector<std::string> arguments) {
    std::ostringstream out;
    std::ostringstream err;
    const Surroundings surroundings{Resources::find(), [&scratch] { return scratch.path(); }, 99, out, err};
    const int status = run_command_line(std::move(arguments), surroundings);
    return {status, out.str(), err.str()};
}

}  // namespace granary
