#include "game/screens/controls.hpp"

#include <algorithm>

#include "engine/media/pads.hpp"
#include "game/level/recording.hpp"

namespace granary {

static_assert(bit_of(Control::up) == Input::key_of(Direction::up) && bit_of(Control::fire) == Input::kFire);

SDL_Scancode bound_position(const Settings& settings, Control control, std::size_t slot) {
    return engine::position_named(settings.bindings[static_cast<std::size_t>(control)][slot]);
}

namespace {

/// The numpad's arrows steer too, unless they are bound to something.
std::vector<SDL_Scancode> positions_of(const Settings& settings, Control control) {
    constexpr std::array numpad{SDL_SCANCODE_KP_6, SDL_SCANCODE_KP_2, SDL_SCANCODE_KP_4, SDL_SCANCODE_KP_8};
    std::vector<SDL_Scancode> positions;
    for (std::size_t slot = 0; slot <= Settings::kPadSlot; ++slot)
        positions.push_back(bound_position(settings, control, slot));
    std::erase(positions, SDL_SCANCODE_UNKNOWN);
    if (control > Control::up) return positions;
    const SDL_Scancode arrow = numpad[static_cast<std::size_t>(control)];
    for (const Settings::Binding& binding : settings.bindings) {
        for (const std::string& name : binding) {
            if (engine::position_named(name) == arrow) return positions;
        }
    }
    positions.push_back(arrow);
    return positions;
}

}  // namespace

engine::Actions held_controls(const Settings& settings) {
    std::vector<engine::Actions::Binding> bindings;
    for (Control control{}; control <= Control::rewind; control = cycled(control, 1)) {
        for (const SDL_Scancode position : positions_of(settings, control))
            bindings.push_back({position, bit_of(control)});
    }
    return engine::Actions(std::move(bindings));
}

bool is_press_of(const Settings& settings, Control control, const engine::InputEvent& event) {
    if (!event.is_press(event.key) || event.position == SDL_SCANCODE_UNKNOWN) return false;
    const std::vector<SDL_Scancode> positions = positions_of(settings, control);
    return std::find(positions.begin(), positions.end(), event.position) != positions.end();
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
