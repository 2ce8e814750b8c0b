#include "engine/platform/display.hpp"

#include <thread>

#include "engine/platform/files.hpp"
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

void recall_renderer(const std::filesystem::path& note) {
    std::error_code ignored;
    if (SDL_GetHint(SDL_HINT_RENDER_DRIVER) != nullptr || !std::filesystem::exists(note, ignored)) return;
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
}

void note_renderer(SDL_Renderer* renderer, const std::filesystem::path& note) {
    constexpr unsigned gl_renderer = 0x1F01;
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer, &info);
    if (!std::string_view(info.name).starts_with("opengl") || SDL_GetHint(SDL_HINT_RENDER_DRIVER) != nullptr) return;
    const auto get_string = reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
    const char* const name = get_string == nullptr ? nullptr : get_string(gl_renderer);
    const std::string found = name == nullptr ? "" : name;
    if (found.find("llvmpipe") == std::string::npos && found.find("softpipe") == std::string::npos) return;
    // Where it can't be written, the next start is only as slow as this one.
    [[maybe_unused]] const auto failure =
        write_file(note, "OpenGL is emulated here (" + found + "), so SDL's software renderer is used.\n" +
                             "Delete this file to try OpenGL again.\n");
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
