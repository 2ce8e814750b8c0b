#include "engine/platform/display.hpp"

#include <thread>

#include "engine/platform/outline.hpp"

namespace engine {

void prepare_display() {
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");  // by name, since SDL 2.0.22 doesn't have it
}

Owned<SDL_Renderer> open_renderer(SDL_Window* window) {
    constexpr SDL_Point least_window{360, 360};
    auto renderer = own(SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC), "renderer");
    SDL_SetWindowMinimumSize(window, least_window.x, least_window.y);
    return renderer;
}

void begin_frame(SDL_Window* /*window*/, SDL_Renderer* /*renderer*/) {}

void show_frame(SDL_Window* window, SDL_Renderer* renderer, std::chrono::steady_clock::time_point& last_shown) {
    SDL_RenderPresent(renderer);
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window), &mode);
    // A shade short of a refresh, so that a vsync that works stays in charge.
    const auto shortest_frame = std::chrono::microseconds(950'000 / (mode.refresh_rate > 0 ? mode.refresh_rate : 60));
    std::this_thread::sleep_until(last_shown + shortest_frame);
    last_shown = std::chrono::steady_clock::now();
}

void fill_screen(SDL_Window* window, bool is_full) {
    if (is_full != ((SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN) != 0))
        SDL_SetWindowFullscreen(window, is_full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

// SDL has no way to a desktop's screen readers.
void offer_outline(const std::function<Outline()>& /*describe*/) {}

}  // namespace engine
