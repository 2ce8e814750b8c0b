#pragma once

#include "game/editor/document.hpp"
#include "game/screens/game_screen.hpp"

namespace granary {

/// Asks for a pack's name and author before it goes to somebody else. Both may stay empty.
class NamingDialog : public Sheet {
public:
    NamingDialog(Game& game, Document& document, Action share);

    void layout(const Canvas& canvas) override;
    void draw(const Canvas& canvas, double blend) override;

private:
    static constexpr double kLabelWidth = 110;

    Document& document_;
    Action share_;
};

/// A field that edits one of the pack's own texts, in the player's language.
Widget& details_field(GameScreen& screen, Document& document, const char* id, const Rect& rect,
                      Text PackDetails::* member);

}  // namespace granary
