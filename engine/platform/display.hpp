#pragma once

#include <chrono>
#include <filesystem>

#include "engine/platform/sdl.hpp"

// What a window needs of its system, beyond what SDL does alike on all.
namespace engine {

/// An event of this type says what the focused text field now holds, where the system did the editing.
/// `user.data1` is the text, for SDL_free.
inline constexpr Uint32 kFieldEdited = SDL_USEREVENT;

/// Before SDL's video starts.
void prepare_display();
Owned<SDL_Renderer> open_renderer(SDL_Window* window);
/// Without a GPU, SDL may choose an emulated OpenGL, which is far heavier than its own renderer. That is known only
/// once it is loaded, so the second of these leaves a note in the file, and the first heeds it at the next start.
void recall_renderer(const std::filesystem::path& note);
void note_renderer(SDL_Renderer* renderer, const std::filesystem::path& note);
/// After a frame's events, and before its drawing.
void begin_frame(SDL_Window* window, SDL_Renderer* renderer);
/// Where neither the renderer nor the main loop waits for the screen's next refresh, this does.
void show_frame(SDL_Window* window, SDL_Renderer* renderer, std::chrono::steady_clock::time_point& last_shown);
void fill_screen(SDL_Window* window, bool is_full);

}  // namespace engine
