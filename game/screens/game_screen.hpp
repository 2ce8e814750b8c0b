#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/media/text_layout.hpp"
#include "engine/platform/outline.hpp"
#include "engine/ui/screen_stack.hpp"
#include "game/screens/game.hpp"
#include "game/view/key_hints.hpp"
#include "game/view/skin.hpp"

namespace granary {

using engine::InputEvent;
using engine::Widget;
using Action = std::function<void()>;

/// What a button shows.
struct Face {
    std::string text;
    std::string icon{};
    Look look = kButton;
};

/// The base of every screen on the game's stack. `layout` declares its widgets and captions, and keeps the places of
/// anything else for `draw`. A widget's id names it on its screen, and is never shown.
class GameScreen : public engine::Screen {
public:
    explicit GameScreen(Game& game) : game_(game) {}

    /// Its name in the outline, which programs rely on.
    virtual const char* name() const = 0;
    /// What the outline can't tell from the form. The screens below the top one add only their facts.
    virtual void describe(engine::Outline& /*outline*/) const {}
    /// Esc closes it.
    bool handle(const InputEvent& event) override;
    /// The window is to close. A screen that has something to ask first does so, and says no.
    virtual bool may_quit() { return true; }
    /// Called every frame, even while other screens cover this one. True while it has more to do.
    virtual bool work() { return false; }
    /// The player can do nothing but wait for a job, which then matters more than smooth frames.
    virtual bool only_waits() const { return false; }

    /// How fast its ticks come.
    virtual int speed_percent() const { return kFullSpeed; }
    /// A screensaver doesn't notice a pad.
    virtual bool keeps_screen_on() const { return false; }

    Game& game() const { return game_; }
    std::string say(const std::string& key, const std::vector<Argument>& arguments = {}) const {
        return game_.strings(key, arguments);
    }
    bool is_phone() const { return game_.shape != ScreenShape::roomy; }
    bool is_upright() const { return game_.shape == ScreenShape::upright; }
    bool is_sideways() const { return game_.shape == ScreenShape::sideways; }
    /// A control's usual size or, on a phone, a finger's.
    double target(double usual) const { return is_phone() ? kTouchTarget : usual; }
    bool shows_keys() const { return !game_.uses_touch && !is_phone(); }
    /// The name of a key in data/lang or, while a pad is in use, of the button that does the same. Empty where keys
    /// aren't shown.
    std::string prompt(const std::string& key) const;
    void close() { game_.screens.close(*this); }

    Widget& button(const std::string& id, const Rect& rect, Face face, Action action);
    // Each of these three does what Esc does.
    void back_button(const Rect& rect) { closing_button("back", rect, {say("dialog.back"), "icon-back"}); }
    void cancel_button(const Rect& rect) { closing_button("cancel", rect, {say("dialog.cancel"), "icon-back"}); }
    void done_button(const Rect& rect) { closing_button("done", rect, {say("closing.done"), "icon-check", kGoButton}); }
    Widget& field(const std::string& id, const Rect& rect, std::string text,
                  std::function<void(const std::string&)> on_edit);
    Widget& stepper(const std::string& id, const Rect& rect, std::string text, std::function<void(int)> on_step);

    void caption(std::string text, const Rect& rect, const TextStyle& style) {
        form().add_caption({std::move(text), rect, style});
    }
    void paragraph(std::string text, const Rect& rect, const TextStyle& style) {
        form().add_caption({std::move(text), rect, style, engine::Caption::Fit::wrapped});
    }

protected:
    /// The keys that work on this screen, along its bottom edge. Each pair names two strings.
    void draw_hints(const Canvas& canvas, const std::vector<KeyHint>& keys) const;
    std::vector<KeyHint> translated(const std::vector<KeyHint>& keys) const;

private:
    void closing_button(const std::string& id, const Rect& rect, Face face);

    Game& game_;
};

/// Rows that each have a label at the left of their control.
class LabelledRows {
public:
    LabelledRows(GameScreen& screen, const Rows& rows, double label_width, const TextStyle& style = body_text())
        : LabelledRows(screen, Grid(rows, 1, 0), label_width, style) {}
    LabelledRows(GameScreen& screen, const Grid& places, double label_width, const TextStyle& style = body_text())
        : screen_(screen), rows_(places), label_width_(label_width), style_(style) {}

    /// Declares the label, and returns the control's place.
    Rect next(std::string label) { return labelled(rows_.next(), std::move(label)); }
    Rect next(std::string label, double height) { return labelled(rows_.next(height), std::move(label)); }
    Rect next_unlabelled() { return rows_.next(); }
    const Rect& rest() const { return rows_.rest(); }

private:
    Rect labelled(Rect row, std::string label);

    GameScreen& screen_;
    Grid rows_;
    double label_width_;
    TextStyle style_;
};

/// A panel over another screen.
class Sheet : public GameScreen {
public:
    using GameScreen::GameScreen;

    bool is_overlay() const final { return true; }
    /// Dims what is below, and draws the panel, its pictures and its form.
    void draw(const Canvas& canvas, double blend) override;

protected:
    struct Frame {
        Rect heading;  ///< its right end is free for a button
        Rect body;
        Grid buttons;  ///< for those that end the sheet
    };

    /// Puts a panel of that size in the middle, or over the whole of a phone, and declares its heading.
    Frame lay_out_frame(const Canvas& canvas, Point size, std::string title, std::size_t buttons = 0);
    /// Cuts off what stands at the right or, on an upright phone, below.
    Rect cut_aside(Rect& body, double width, double upright_height) const {
        return is_upright() ? body.cut_bottom(upright_height, kGap) : body.cut_right(width, kGapLarge);
    }
    /// For a sentence or two across the sheet.
    double help_height() const { return (is_upright() ? 2 : 1) * 2 * kLineHeight; }
    /// For a sheet's fields and steppers.
    Rows control_rows(const Rect& room) const { return {room, target(kControlHeight), is_phone() ? kGapSmall : kGap}; }
    /// What lies between the panel and the form.
    virtual void draw_pictures(const Canvas& /*canvas*/) {}

    Rect panel_;
};

}  // namespace granary
