#include "game/screens/controls.hpp"

#include <algorithm>

#include "engine/media/pads.hpp"
#include "game/level/recording.hpp"

namespace granary {

static_assert(bit_of(Control::up) == Input::key_of(Direction::up) && bit_of(Control::fire) == Input::kFire);

SDL_Scancode bound_position(const Settings& settings, Control control, std::size_t slot) {
    return engine::position_named(settings.bindings[static_cast<std::size_t>(control)][slot]);
}

engine::Actions held_controls(const Settings& settings) {
    std::vector<engine::Actions::Binding> bindings;
    for (Control control{}; control <= Control::rewind; control = cycled(control, 1)) {
        for (std::size_t slot = 0; slot <= Settings::kPadSlot; ++slot) {
            const SDL_Scancode position = bound_position(settings, control, slot);
            if (position != SDL_SCANCODE_UNKNOWN) bindings.push_back({position, bit_of(control)});
        }
    }
    return engine::Actions(std::move(bindings));
}

bool is_press_of(const Settings& settings, Control control, const engine::InputEvent& event) {
    if (!event.is_press(event.key) || event.position == SDL_SCANCODE_UNKNOWN) return false;
    const Settings::Binding& binding = settings.bindings[static_cast<std::size_t>(control)];
    return std::any_of(binding.begin(), binding.end(),
                       [&](const std::string& name) { return engine::position_named(name) == event.position; });
}

void rebind(Settings& settings, Control control, std::size_t slot, SDL_Scancode position) {
    std::string& rebound = settings.bindings[static_cast<std::size_t>(control)][slot];
    const std::string old = rebound;
    for (Settings::Binding& binding : settings.bindings) {
        std::replace_if(
            binding.begin(), binding.end(),
            [&](const std::string& name) { return engine::position_named(name) == position; }, old);
    }
    rebound = engine::position_name(position);
}

std::string label_of(const Game& game, SDL_Scancode position) {
    const std::string label = engine::position_label(position);
    std::string key = "key." + lower_case(label);
    std::replace(key.begin(), key.end(), ' ', '-');
    return game.strings.has(key) ? game.strings(key) : printable(label);
}

std::string label_of(const Game& game, Control control) {
    const SDL_Scancode first = bound_position(*game.settings, control, game.uses_pad ? Settings::kPadSlot : 0);
    return label_of(game, first != SDL_SCANCODE_UNKNOWN ? first : bound_position(*game.settings, control, 1));
}

}  // namespace granary
