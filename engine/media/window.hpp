#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <vector>

#include "engine/media/image.hpp"

namespace engine {

class NoDisplay : public std::exception {};

/// The size itself or, where it would leave no room for a frame and a title bar, a smaller one of the same shape.
SDL_Point fitting_size(SDL_Point size, SDL_Point desktop);

class Window {
public:
    /// Throws NoDisplay rather than open a window that nobody can see, unless SDL_VIDEODRIVER asks for one.
    /// `renderer_note` is asked, once there is a display, for a file in which to remember that there is no GPU.
    Window(const std::string& title, int width, int height,
           const std::function<std::filesystem::path()>& renderer_note = {});

    SDL_Renderer* renderer() const { return renderer_.get(); }
    SDL_Window* handle() const { return window_.get(); }

    /// Above 1 on a high-density display.
    double pixels_per_point() const;
    bool is_minimised() const;
    void set_full_screen(bool is_full);
    void keep_screen_on(bool is_kept);
    /// After a frame's events, and before its drawing.
    void begin_drawing();

    /// Shows the frame, and waits out the rest of the refresh where the renderer doesn't.
    void present();

    /// Turns the input method on, next to a field (in pixels), or off.
    void accept_text(const std::optional<SDL_Rect>& field);

private:
    static Owned<SDL_Window> open(const Subsystem& video, const std::string& title, int width, int height);

    Subsystem video_;
    Owned<SDL_Window> window_;
    Owned<SDL_Renderer> renderer_;
    std::chrono::steady_clock::time_point last_present_;
};

}  // namespace engine
