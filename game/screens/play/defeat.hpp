#pragma once

#include <string>

#include "game/world/world.hpp"

namespace granary {

/// How a run ended, as its key under `result` in data/lang. The rules call it "caught" whatever the cause.
std::string ending_word(const World& end);

}  // namespace granary
