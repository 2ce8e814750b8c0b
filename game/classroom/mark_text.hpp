#pragma once

#include "game/files/strings.hpp"
#include "game/solver/steps/marking.hpp"

namespace granary {

/// How an answer fared, with its first wrong step if it has one.
std::string mark_text(const Mark& mark, Notation notation, const Strings& strings);

}  // namespace granary
