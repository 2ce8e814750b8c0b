#include "game/view/toasts.hpp"

#include <algorithm>

#include "engine/media/text_layout.hpp"
#include "game/view/skin.hpp"

namespace granary {

void Toasts::show(std::string text) {
    constexpr std::size_t most_at_once = 3;
    std::erase_if(toasts_, [&text](const Toast& toast) { return toast.text == text; });
    if (toasts_.size() == most_at_once) toasts_.erase(toasts_.begin());
    const int reading_ticks = 120 + (3 * static_cast<int>(std::min<std::size_t>(text.size(), 200)));
    toasts_.push_back({std::move(text), reading_ticks});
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
    constexpr double widest = 640;
    constexpr TextStyle style = body_text(Align::centre);
    Rect room = canvas.bounds();
    room.cut_top(74);
    for (const Toast& toast : toasts_) {
        const double width = std::min(widest, canvas.text_width(toast.text, style) + 4);
        const auto lines = static_cast<double>(engine::wrap(canvas, toast.text, width, style, 4).size());
        const double height = lines * engine::line_height(style);
        const Rect panel = room.cut_top(height + 28, 8).centred(width + 40, height + 28);
        draw_panel(canvas, panel, palette::kWheat, palette::kFur);
        engine::draw_wrapped(canvas, toast.text, face_of(panel).centred(width, height + 1), style);
    }
}

}  // namespace granary
