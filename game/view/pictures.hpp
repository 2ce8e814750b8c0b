// Pictures for files, drawn with no display.
#pragma once

#include <string>

#include "game/view/hud.hpp"
#include "game/view/qr_code.hpp"
#include "game/view/resources.hpp"
#include "game/world/way.hpp"

namespace granary {

/// The whole level by day, with `way` drawn on it. Tiles shrink so that no side is much above 4,096 pixels.
std::string level_png(const Resources& resources, const Level& level, const Way& way);

/// That moment of an attempt, as the game shows it at 1280 x 720.
std::string screenshot_png(const Resources& resources, const Strings& strings, const Level& level, const World& world,
                           const HudText& text);

struct PostcardText {
    std::string title;
    std::string game;
    std::string invitation;
};

/// The level as a player first sees it, so with none of its secrets, beside its name and a QR code.
std::string postcard_png(const Resources& resources, const Level& level, const PostcardText& text, const QrCode& code);

}  // namespace granary
