#pragma once

#include "game/editor/document.hpp"
#include "game/screens/game_screen.hpp"

namespace granary {

/// Asks for a pack's name and author before it goes to somebody else. Both may stay empty.
class NamingDialog : public Sheet {
public:
    NamingDialog(Game& game, Document& document, Action share);

    const char* name() const override { return "naming"; }
    void layout(const Canvas& canvas) override;

private:
    Document& document_;
    Action share_;
};

/// One of a pack's own texts.
struct PackText {
    const char* id;
    const char* label;
    Topic topic;
    Text PackDetails::* member;
};

inline constexpr PackText kPackName{"name", "setting.name", Topic::pack_name, &PackDetails::name};
inline constexpr PackText kPackAuthor{"author", "setting.author", Topic::pack_author, &PackDetails::author};
inline constexpr PackText kPackDescription{"description", "setting.description", Topic::pack_description,
                                           &PackDetails::description};

/// A field that edits it in the player's language.
Widget& add_pack_text(GameScreen& screen, Document& document, LabelledRows& rows, const PackText& text);

}  // namespace granary
