#pragma once

#include "game/screens/dialog.hpp"

namespace granary {

class PlayScreen;

/// The pause menu with Details before Settings, if the level was dealt. Only there does a player meet its seed.
Choices with_details(PlayScreen& screen, Choices choices);

}  // namespace granary
