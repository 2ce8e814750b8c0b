#pragma once

#include "game/screens/editor/editor_screen.hpp"

namespace granary {

/// Every key of the editor.
class KeysDialog : public GameScreen {
public:
    explicit KeysDialog(EditorScreen& editor);

    void layout(const Canvas& canvas) override;
    void draw(const Canvas& canvas, double blend) override;
    bool handle(const InputEvent& event) override;
    bool is_overlay() const override { return true; }

private:
    std::vector<KeyHint> keys_;
    Rect panel_;
};

}  // namespace granary
