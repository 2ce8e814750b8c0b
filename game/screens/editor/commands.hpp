#pragma once

#include "game/screens/game_screen.hpp"

namespace granary {

class EditorScreen;

/// One thing that the editor can do. Buttons, shortcuts and the list of keys all come from these.
struct EditorCommand {
    enum class With : std::uint8_t { nothing, control, shift, control_shift };

    std::string id;
    Message label;
    std::string icon;
    With with;
    SDL_Keycode key;
    Action action;
    bool repeats = false;

    bool matches(const InputEvent& event) const;
    std::string shortcut_text() const;
};

std::vector<EditorCommand> editor_commands(EditorScreen& editor);

}  // namespace granary
