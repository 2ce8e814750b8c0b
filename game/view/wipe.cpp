#include "game/view/wipe.hpp"

#include <vector>

namespace granary {

void Wipe::advance(std::chrono::duration<double> elapsed) {
    constexpr double seconds = 0.22;
    constexpr double longest_frame = 0.04;  // a new screen's first one may take most of the wipe's time
    share_ = std::min(1.0, share_ + (std::min(elapsed.count(), longest_frame) / seconds));
}

void Wipe::draw(const Canvas& canvas) const {
    constexpr int stripe = 2;
    constexpr double slant = 0.35;
    constexpr double hem_share = 0.025;
    if (!is_moving()) return;
    const SDL_Rect all = canvas.pixels(canvas.bounds());
    const auto hem = static_cast<int>(all.h * hem_share);
    const double swept = share_ * (2 - share_) * (all.w + (all.h * slant));
    std::vector<SDL_Rect> curtain;
    std::vector<SDL_Rect> hems;
    for (int y = 0; y < all.h; y += stripe) {
        const auto edge = static_cast<int>(swept - (y * slant));
        hems.push_back({edge - hem, y, hem, stripe});
        if (edge < all.w) curtain.push_back({edge, y, all.w - edge, stripe});
    }
    canvas.fill_all(curtain, palette::kPine);
    canvas.fill_all(hems, palette::kWheat);
}

}  // namespace granary
