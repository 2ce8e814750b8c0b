#pragma once

#include <SDL.h>

#include <cstdint>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>

namespace engine {

struct SdlDeleter {
    void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
    void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
    void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
    void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
    void operator()(char* text) const { SDL_free(text); }
};

template <class T>
using Owned = std::unique_ptr<T, SdlDeleter>;

class SdlError : public std::runtime_error {
public:
    explicit SdlError(const std::string& what) : std::runtime_error(what + ": " + SDL_GetError()) {}
};

/// Takes what an SDL function made, or throws its error.
template <class T>
Owned<T> own(T* made, const std::string& what) {
    if (made == nullptr) throw SdlError(what);
    return Owned<T>(made);
}

/// Of a surface with 32 bits to a pixel.
inline std::span<std::uint32_t> pixel_row(const SDL_Surface& surface, int y) {
    return {static_cast<std::uint32_t*>(surface.pixels) + (std::ptrdiff_t{y} * surface.pitch / 4),
            static_cast<std::size_t>(surface.w)};
}

/// Keeps a part of SDL running. It may have failed to start.
class Subsystem {
public:
    explicit Subsystem(Uint32 flag) : flag_(flag), running_(SDL_InitSubSystem(flag) == 0) {}
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;
    ~Subsystem() {
        if (running_) SDL_QuitSubSystem(flag_);
    }

    bool is_running() const { return running_; }

private:
    Uint32 flag_;
    bool running_;
};

}  // namespace engine
