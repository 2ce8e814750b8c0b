#pragma once

#include <memory>
#include <vector>

#include "engine/media/canvas.hpp"
#include "engine/ui/form.hpp"

namespace engine {

class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// Declares the form's widgets, and works out whatever else depends on the canvas's size.
    virtual void layout(const Canvas& canvas) = 0;

    /// `blend`, from 0 to 1, is how far the frame lies between the last two ticks.
    virtual void draw(const Canvas& canvas, double blend) = 0;

    /// Gets what the form had no use for. False passes it on to the application.
    virtual bool handle(const InputEvent& event) = 0;

    /// Only the top screen ticks.
    virtual void tick() {}

    /// It has come to the top again.
    virtual void resume() {}

    /// Whether it needs frames even while nothing is pressed.
    virtual bool is_animating() const { return false; }

    /// Whether the screen below shows through.
    virtual bool is_overlay() const { return false; }

    Form& form() { return form_; }
    const Form& form() const { return form_; }

private:
    Form form_;
};

/// Changes take effect at once, but a screen that leaves lives until `tidy`, so it can close itself.
class ScreenStack {
public:
    template <class S, class... Arguments>
    S& push(Arguments&&... arguments) {
        auto screen = std::make_unique<S>(std::forward<Arguments>(arguments)...);
        S& pushed = *screen;
        screens_.push_back(std::move(screen));
        return pushed;
    }

    /// Closes every screen above `screen`.
    void return_to(const Screen& screen);

    /// Closes `screen` and every one above it.
    void close(const Screen& screen);
    void close_all();
    /// Takes the top screen off for a moment, so that its action can open and close others. It then gets one of:
    std::unique_ptr<Screen> lift_top();
    void put_back(std::unique_ptr<Screen> screen) { screens_.push_back(std::move(screen)); }
    void retire(std::unique_ptr<Screen> screen) { closed_.push_back(std::move(screen)); }
    void tidy() { closed_.clear(); }

    bool empty() const { return screens_.empty(); }
    Screen& top() const { return *screens_.back(); }

    /// From the bottom up.
    const std::vector<std::unique_ptr<Screen>>& screens() const { return screens_; }

    bool handle(const Canvas& canvas, const InputEvent& event);
    void draw(const Canvas& canvas, double blend);

private:
    void keep_first(std::size_t count);
    std::size_t depth_of(const Screen& screen) const;

    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<std::unique_ptr<Screen>> closed_;
};

}  // namespace engine
