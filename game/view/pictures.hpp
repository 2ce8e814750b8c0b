// Pictures for files, drawn with no display.
#pragma once

#include <string>

#include "game/view/hud.hpp"
#include "game/view/resources.hpp"

namespace granary {

/// That moment of an attempt, as the game shows it at 1280 x 720.
std::string screenshot_png(const Resources& resources, const Strings& strings, const Level& level, const World& world,
                           const HudText& text);

}  // namespace granary
