#pragma once

#include "game/solver/solve.hpp"

namespace granary {

constexpr const char* icon_of(Status status) {
    constexpr std::array icons{"icon-check", "icon-cross", "icon-help"};
    return icons[static_cast<std::size_t>(status)];
}

}  // namespace granary
