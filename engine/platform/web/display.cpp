#include "engine/platform/display.hpp"

#include <wasm_simd128.h>

#include <utility>
#include <vector>

#include "engine/platform/web/page.hpp"

namespace engine {
namespace {

/// Null where a GPU draws.
SDL_Surface* bare_surface(SDL_Window* window, SDL_Renderer* renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer, &info);
    return (info.flags & SDL_RENDERER_SOFTWARE) != 0 ? SDL_GetWindowSurface(window) : nullptr;
}

/// From the order of all our images to that of a canvas, and opaque.
void to_rgba(const std::uint32_t* from, std::uint32_t* to, std::size_t count) {
    constexpr std::uint32_t opaque = 0xFF000000;
    std::size_t at = 0;
    for (; at + 4 <= count; at += 4) {
        const v128_t pixels = wasm_v128_load(from + at);
        wasm_v128_store(to + at, wasm_i8x16_shuffle(pixels, wasm_u32x4_splat(opaque), 2, 1, 0, 19, 6, 5, 4, 19, 10, 9,
                                                    8, 19, 14, 13, 12, 19));
    }
    for (; at < count; ++at) to[at] = (__builtin_bswap32(from[at]) >> 8U) | opaque;
}

}  // namespace

void prepare_display() {
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#nothing");  // the page reads the keys
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_ASYNCIFY, "0");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, page()["hasGpu"].as<bool>() ? "opengles2" : "software");
}

Owned<SDL_Renderer> open_renderer(SDL_Window* window) { return own(SDL_CreateRenderer(window, -1, 0), "renderer"); }

// The page finds out before the program starts.
void recall_renderer(const std::filesystem::path& /*note*/) {}
void note_renderer(SDL_Renderer* /*renderer*/, const std::filesystem::path& /*note*/) {}

/// SDL makes the window's surface in points, not pixels, and in a canvas's order of colours, onto which it draws our
/// images several times more slowly. So it is given the right size and our order, which `show_frame` turns round once.
void begin_frame(SDL_Window* window, SDL_Renderer* renderer) {
    SDL_Surface* const surface = bare_surface(window, renderer);
    if (surface == nullptr || surface->format->format == SDL_PIXELFORMAT_RGB888) return;
    SDL_Point size{};
    SDL_GetWindowSizeInPixels(window, &size.x, &size.y);
    const auto wanted = own(SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 0, SDL_PIXELFORMAT_RGB888), "surface");
    wanted->flags |= SDL_DONTFREE;
    surface->flags &= ~Uint32{SDL_DONTFREE};
    std::swap(*surface, *wanted);
    // After a resize the renderer measures in points until it has drawn on the new surface.
    SDL_RenderClear(renderer);
    SDL_RenderFlush(renderer);
    SDL_RenderSetViewport(renderer, nullptr);
}

void show_frame(SDL_Window* window, SDL_Renderer* renderer, std::chrono::steady_clock::time_point& /*last_shown*/) {
    const SDL_Surface* const surface = bare_surface(window, renderer);
    if (surface == nullptr) {
        SDL_RenderPresent(renderer);
        return;
    }
    SDL_RenderFlush(renderer);
    const auto count = static_cast<std::size_t>(surface->w) * static_cast<std::size_t>(surface->h);
    const auto rgba = std::make_unique_for_overwrite<std::uint32_t[]>(count);
    to_rgba(static_cast<const std::uint32_t*>(surface->pixels), rgba.get(), count);
    page().call<void>("showPixels", emscripten::typed_memory_view(count, rgba.get()), surface->w);
}

void fill_screen(SDL_Window* /*window*/, bool is_full) { page().call<void>("fillScreen", is_full); }

}  // namespace engine
