#pragma once

#include "game/screens/editor/editor_screen.hpp"
#include "game/view/key_hints.hpp"

namespace granary {

/// Every key of the editor.
class KeysDialog : public Sheet {
public:
    explicit KeysDialog(EditorScreen& editor);

    void layout(const Canvas& canvas) override;
    void draw(const Canvas& canvas, double blend) override;
    bool handle(const InputEvent& event) override;

private:
    std::vector<KeyHint> keys_;
};

}  // namespace granary
