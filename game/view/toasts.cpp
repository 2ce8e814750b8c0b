#include "game/view/toasts.hpp"

#include <algorithm>

#include "engine/media/text_layout.hpp"
#include "game/view/skin.hpp"

namespace granary {

void Toasts::show(std::string text) {
    constexpr int least_ticks = 120;
    constexpr int ticks_a_byte = 3;
    constexpr unsigned most_bytes = 200;
    constexpr std::size_t most_at_once = 3;
    std::erase_if(toasts_, [&text](const Toast& toast) { return toast.text == text; });
    if (toasts_.size() == most_at_once) toasts_.erase(toasts_.begin());
    const int reading_ticks =
        least_ticks + (ticks_a_byte * static_cast<int>(std::min<std::size_t>(text.size(), most_bytes)));
    toasts_.push_back({std::move(text), reading_ticks});
}

std::vector<std::string> Toasts::texts() const {
    std::vector<std::string> all;
    all.reserve(toasts_.size());
    for (const Toast& toast : toasts_) all.push_back(toast.text);
    return all;
}

void Toasts::hurry() {
    constexpr int last_look_ticks = 45;
    for (Toast& toast : toasts_) toast.ticks_left = std::min(toast.ticks_left, last_look_ticks);
}

void Toasts::tick() {
    for (Toast& toast : toasts_) --toast.ticks_left;
    std::erase_if(toasts_, [](const Toast& toast) { return toast.ticks_left <= 0; });
}

void Toasts::draw(const Canvas& canvas) const {
    constexpr double below_top_bar = 74;
    double top = below_top_bar;
    for (const Toast& toast : toasts_)
        top = draw_notice(canvas, toast.text, top, {palette::kWheat, palette::kFur}) + kGapSmall;
}

}  // namespace granary
