#include "engine/media/window.hpp"

#include "engine/platform/display.hpp"

namespace engine {
namespace {

Uint32 video_with_hints() {
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    prepare_display();
    return SDL_INIT_VIDEO;
}

Rect usable_screen() {
    SDL_Rect bounds{};
    return SDL_GetDisplayUsableBounds(0, &bounds) == 0 ? Rect{0, 0, 1.0 * bounds.w, 1.0 * bounds.h} : Rect{};
}

}  // namespace

SDL_Point fitting_size(SDL_Point size, SDL_Point desktop) {
    constexpr SDL_Point frame{16, 90};  // the window is centred, so twice a title bar's height
    const double scale = std::min({1.0, 1.0 * (desktop.x - frame.x) / size.x, 1.0 * (desktop.y - frame.y) / size.y});
    return {static_cast<int>(size.x * scale), static_cast<int>(size.y * scale)};
}

Owned<SDL_Window> Window::open(const Subsystem& video, const std::string& title, int width, int height) {
    if (!video.is_running()) throw NoDisplay();
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const bool is_invisible = driver == "offscreen" || driver == "dummy" || driver == "evdev";
    const char* const asked_for = SDL_getenv("SDL_VIDEODRIVER");
    if (is_invisible && (asked_for == nullptr || *asked_for == '\0')) throw NoDisplay();
    if (const Rect screen = usable_screen(); !is_invisible && screen.w > 0) {
        const SDL_Point size = fitting_size({width, height}, {static_cast<int>(screen.w), static_cast<int>(screen.h)});
        width = size.x;
        height = size.y;
    }
    return own(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                                SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
               "window");
}

Window::Window(const std::string& title, int width, int height,
               const std::function<std::filesystem::path()>& renderer_note)
    : video_(video_with_hints()), window_(open(video_, title, width, height)) {
    const std::filesystem::path note = renderer_note ? renderer_note() : std::filesystem::path();
    if (renderer_note) recall_renderer(note);
    renderer_ = open_renderer(window_.get());
    if (renderer_note) note_renderer(renderer(), note);
    SDL_StopTextInput();  // it starts on, and a composing input method would eat the game's keys
}

double Window::pixels_per_point() const {
    int points = 1;
    int pixels = 1;
    SDL_GetWindowSize(handle(), &points, nullptr);
    SDL_GetRendererOutputSize(renderer(), &pixels, nullptr);
    return 1.0 * pixels / std::max(points, 1);
}

bool Window::is_minimised() const { return (SDL_GetWindowFlags(handle()) & SDL_WINDOW_MINIMIZED) != 0; }

void Window::set_full_screen(bool is_full) { fill_screen(handle(), is_full); }

void Window::keep_screen_on(bool is_kept) {
    if (is_kept == (SDL_IsScreenSaverEnabled() == SDL_TRUE))
        is_kept ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
}

void Window::begin_drawing() { begin_frame(handle(), renderer()); }

void Window::present() { show_frame(handle(), renderer(), last_present_); }

void Window::accept_text(const std::optional<SDL_Rect>& field) {
    if (field) {
        const auto points = [this](int pixels) { return static_cast<int>(pixels / pixels_per_point()); };
        const SDL_Rect place{points(field->x), points(field->y), points(field->w), points(field->h)};
        SDL_SetTextInputRect(&place);
    }
    if (field.has_value() == (SDL_IsTextInputActive() == SDL_TRUE)) return;
    field ? SDL_StartTextInput() : SDL_StopTextInput();
}

}  // namespace engine
