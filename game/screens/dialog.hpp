#pragma once

#include <string>
#include <vector>

#include "game/screens/game_screen.hpp"

namespace granary {

struct Choice {
    std::string label;  ///< a key in data/lang
    std::string icon;
    Action action{};
    SDL_Keycode key = SDLK_UNKNOWN;
    bool closes = true;                ///< the menu, before the action runs
    std::string text{};                ///< shown in place of the label's string
    std::optional<Control> control{};  ///< whose keys choose it, in place of `key`
};

/// A sheet with a button for each choice. The first has the focus.
class ChoiceScreen : public Sheet {
public:
    ChoiceScreen(Game& game, std::vector<Choice> choices);

    bool handle(const InputEvent& event) override;

protected:
    Widget& add_button(const Choice& choice, const Rect& rect, Look look);
    /// Empty where the device in use has no key for it.
    std::string key_of(const Choice& choice) const;

    std::vector<Choice> choices_;

private:
    void choose(const Choice& choice);
};

/// A question or a menu over another screen. Esc closes it without a choice.
class Dialog : public ChoiceScreen {
public:
    Dialog(Game& game, std::string title, std::string text, std::vector<Choice> choices);

    void layout(const Canvas& canvas) override;
    void draw(const Canvas& canvas, double blend) override;

    const std::string& title() const { return title_; }
    const std::string& text() const { return text_; }

private:
    std::string title_;
    std::string text_;
    Rect text_rect_;
};

/// `title` is a key in data/lang.
void ask(Game& game, const std::string& title, const std::string& text, std::vector<Choice> choices);
/// A message that stays until it has been read. `title` is a key in data/lang.
void tell(Game& game, const std::string& title, const std::string& text);

}  // namespace granary
