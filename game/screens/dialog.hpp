#pragma once

#include <string>
#include <vector>

#include "game/screens/game_screen.hpp"

namespace granary {

struct Choice {
    std::string id;
    Message label;
    std::string icon;
    Action action{};
    SDL_Keycode key = SDLK_UNKNOWN;
    bool closes = true;                ///< the menu, before the action runs
    std::optional<Control> control{};  ///< whose keys choose it, in place of `key`
};

using Choices = std::vector<Choice>;

inline Choice cancel_choice() { return {"cancel", {"dialog.cancel"}, "icon-back", {}, SDLK_ESCAPE}; }
inline Choice ok_choice(Action then = {}) { return {"ok", {"dialog.ok"}, "icon-check", std::move(then)}; }

/// A sheet with a button for each choice. The first has the focus.
class ChoiceScreen : public Sheet {
public:
    ChoiceScreen(Game& game, Choices choices);

    bool handle(const InputEvent& event) override;

protected:
    Widget& add_button(const Choice& choice, const Rect& rect, Look look);
    /// Empty where the device in use has no key for it.
    std::string key_of(const Choice& choice) const;

    Choices choices_;

private:
    void choose(const Choice& choice);
};

/// A question or a menu over another screen. Esc closes it without a choice.
class Dialog : public ChoiceScreen {
public:
    Dialog(Game& game, std::string title, std::string text, Choices choices);

    const char* name() const override { return "dialog"; }
    void layout(const Canvas& canvas) override;

    const std::string& title() const { return title_; }
    const std::string& text() const { return text_; }

private:
    std::string title_;
    std::string text_;
};

void ask(Game& game, const Message& title, const std::string& text, Choices choices);
/// A message that stays until it has been read.
void tell(Game& game, const Message& title, const std::string& text);

}  // namespace granary
