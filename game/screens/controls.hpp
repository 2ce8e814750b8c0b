#pragma once

#include "engine/media/actions.hpp"
#include "game/screens/game.hpp"

// The player's bindings, as keys and buttons.
namespace granary {

/// The bit of a held Control: the same as its bit in an Input, where it has one.
constexpr std::uint8_t bit_of(Control control) {
    return static_cast<std::uint8_t>(1U << static_cast<unsigned>(control));
}

SDL_Scancode bound_position(const Settings& settings, Control control, std::size_t slot);

/// The controls that are held rather than pressed.
engine::Actions held_controls(const Settings& settings);

bool is_press_of(const Settings& settings, Control control, const engine::InputEvent& event);

/// Whichever control had that position gets this one's old one, so that nothing is left without a key.
void rebind(Settings& settings, Control control, std::size_t slot, SDL_Scancode position);

/// What is printed on a key or a button, in the player's language.
std::string label_of(const Game& game, SDL_Scancode position);

/// Of the control's first key, or its button if a pad is in use.
std::string label_of(const Game& game, Control control);

}  // namespace granary
