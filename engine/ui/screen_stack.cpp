#include "engine/ui/screen_stack.hpp"

namespace engine {
namespace {

void lay_out(Screen& screen, const Canvas& canvas) {
    screen.form().clear();
    screen.layout(canvas);
}

}  // namespace

std::size_t ScreenStack::depth_of(const Screen& screen) const {
    std::size_t depth = 0;
    while (depth < screens_.size() && screens_[depth].get() != &screen) ++depth;
    return depth;
}

void ScreenStack::keep_first(std::size_t count) {
    if (count >= screens_.size()) return;
    while (screens_.size() > count) {
        closed_.push_back(std::move(screens_.back()));
        screens_.pop_back();
    }
    if (!empty()) top().resume();
}

void ScreenStack::return_to(const Screen& screen) { keep_first(depth_of(screen) + 1); }
void ScreenStack::close(const Screen& screen) { keep_first(depth_of(screen)); }
void ScreenStack::close_all() { keep_first(0); }

std::unique_ptr<Screen> ScreenStack::lift_top() {
    std::unique_ptr<Screen> lifted = std::move(screens_.back());
    screens_.pop_back();
    return lifted;
}

bool ScreenStack::handle(const Canvas& canvas, const InputEvent& event) {
    if (empty()) return false;
    Screen& screen = top();
    lay_out(screen, canvas);
    return screen.form().handle(event) || screen.handle(event);
}

void ScreenStack::draw(const Canvas& canvas, double blend) {
    std::size_t first = screens_.size();
    while (first > 0 && screens_[--first]->is_overlay()) {
    }
    for (std::size_t depth = first; depth < screens_.size(); ++depth) {
        lay_out(*screens_[depth], canvas);
        screens_[depth]->draw(canvas, depth + 1 == screens_.size() ? blend : 1);
    }
}

}  // namespace engine
