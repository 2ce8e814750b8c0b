#pragma once

#include "game/screens/editor/editor_screen.hpp"

namespace granary {

/// The texts of the level in view, or of the pack, in English and Chinese side by side.
class TextsDialog : public Sheet {
public:
    explicit TextsDialog(EditorScreen& editor);

    const char* name() const override { return "texts"; }
    void layout(const Canvas& canvas) override;

private:
    template <class Owner>
    struct Row {
        const char* id;  ///< also `setting.ID` in data/lang
        Topic topic;
        Text Owner::* member;
    };

    template <class Owner, class Edit>
    void lay_out_rows(Rect room, const Owner& owner, const std::vector<Row<Owner>>& rows, const Edit& edit);

    Document& document_;
    bool is_of_pack_ = false;
};

/// A field for each language, with the ids `ID-en` and `ID-zh`. `on_edit` gets the whole text as it is then.
void add_text_fields(GameScreen& screen, const std::string& id, const std::array<Rect, 2>& places, const Text& text,
                     const std::function<void(const Text&)>& on_edit, const Action& on_enter = {});
/// Of the one in the player's language.
inline std::string text_field_id(const Game& game, const std::string& id) {
    return id + (game.strings.language() == "zh" ? "-zh" : "-en");
}

}  // namespace granary
