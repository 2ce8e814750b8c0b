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
    bool closes = true;  ///< the menu, before the action runs
    std::string text{};  ///< shown in place of the label's string
};

/// A question or a menu over another screen. The first choice has the focus, and Esc closes it without a choice.
class Dialog : public GameScreen {
public:
    Dialog(Game& game, std::string title, std::string text, std::vector<Choice> choices);

    void layout(const Canvas& canvas) override;
    void draw(const Canvas& canvas, double blend) override;
    bool handle(const InputEvent& event) override;
    bool is_overlay() const override { return true; }

    const std::string& title() const { return title_; }
    const std::string& text() const { return text_; }

private:
    void choose(const Choice& choice);

    std::string title_;
    std::string text_;
    std::vector<Choice> choices_;
    Rect panel_;
    Rect text_rect_;
};

/// `title` is a key in data/lang.
void ask(Game& game, const std::string& title, const std::string& text, std::vector<Choice> choices);
/// A message that stays until it has been read. `title` is a key in data/lang.
void tell(Game& game, const std::string& title, const std::string& text);

}  // namespace granary
