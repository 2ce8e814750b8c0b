#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/media/text_layout.hpp"
#include "engine/ui/screen_stack.hpp"
#include "game/screens/game.hpp"
#include "game/view/key_hints.hpp"
#include "game/view/skin.hpp"

namespace granary {

using engine::InputEvent;
using engine::Widget;
using Action = std::function<void()>;

/// The base of every screen on the game's stack.
class GameScreen : public engine::Screen {
public:
    explicit GameScreen(Game& game) : game_(game) {}

    /// Esc closes it.
    bool handle(const InputEvent& event) override;
    /// The window is to close. A screen that has something to ask first does so, and says no.
    virtual bool may_quit() { return true; }
    /// Called every frame, even while other screens cover this one. True while it has more to do.
    virtual bool work() { return false; }

    /// How fast its ticks come.
    virtual int speed_percent() const { return 100; }

    Game& game() const { return game_; }
    std::string say(const std::string& key, const std::vector<Argument>& arguments = {}) const {
        return game_.strings(key, arguments);
    }
    /// The name of a key in data/lang or, while a pad is in use, of the button that does the same.
    std::string prompt(const std::string& key) const;
    void close() { game_.screens.close(*this); }

    /// `key` names its label in data/lang, and is its id.
    Widget& button(const std::string& key, const Rect& rect, const std::string& icon, Action action,
                   Look look = kButton);
    /// The button that does what Esc does.
    Widget& closing_button(const std::string& key, const Rect& rect, const std::string& icon = "icon-back",
                           Look look = kButton);
    Widget& field(const std::string& id, const Rect& rect, std::string text,
                  std::function<void(const std::string&)> on_edit);
    Widget& stepper(const std::string& id, const Rect& rect, std::string text, std::function<void(int)> on_step);

protected:
    /// Names each field and stepper by its id, in so much room at its left.
    void draw_labels(const Canvas& canvas, double width) const;
    /// Dims what is below, and draws an empty panel.
    static void draw_sheet(const Canvas& canvas, const Rect& panel);
    /// The keys that work on this screen, along its bottom edge. Each pair names two strings.
    void draw_hints(const Canvas& canvas, const std::vector<KeyHint>& keys) const;
    std::vector<KeyHint> translated(const std::vector<KeyHint>& keys) const;

private:
    Game& game_;
};

/// A panel over another screen.
class Sheet : public GameScreen {
public:
    using GameScreen::GameScreen;
    bool is_overlay() const override { return true; }

protected:
    Rect panel_;
};

}  // namespace granary
