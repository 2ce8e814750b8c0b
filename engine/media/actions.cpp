#include "engine/media/actions.hpp"

#include <algorithm>

namespace engine {

void Actions::handle(const InputEvent& event) {
    if (event.kind != InputEvent::Kind::key_down && event.kind != InputEvent::Kind::key_up) return;
    Bits held = 0;
    for (Binding& binding : bindings_) {
        if (binding.position == event.position) binding.down = event.kind == InputEvent::Kind::key_down;
        if (binding.down) held |= binding.action;
    }
    if (held != (changes_.empty() ? sampled_ : changes_.back())) changes_.push_back(held);
}

Actions::Bits Actions::sample() {
    // An action changes at most once a tick; its next change waits for the next tick.
    for (unsigned changed = 0; !changes_.empty(); changes_.pop_front()) {
        const unsigned change = changes_.front() ^ sampled_;
        if ((change & changed) != 0) break;
        changed |= change;
        sampled_ = changes_.front();
    }
    return sampled_;
}

bool Actions::is_bound(SDL_Scancode position) const {
    return std::any_of(bindings_.begin(), bindings_.end(),
                       [position](const Binding& binding) { return binding.position == position; });
}

}  // namespace engine
