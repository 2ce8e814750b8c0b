#include "engine/platform/main_loop.hpp"

#include <SDL.h>

namespace engine {

void run_main_loop(const std::function<NextFrame()>& run_frame) {
    for (NextFrame next = run_frame(); next != NextFrame::never; next = run_frame()) {
        if (next == NextFrame::after_an_event) SDL_WaitEvent(nullptr);
    }
}

}  // namespace engine
