#pragma once

#include "game/screens/editor/editor_screen.hpp"
#include "game/view/key_hints.hpp"

namespace granary {

/// Every key of the editor.
class KeysDialog : public Sheet {
public:
    explicit KeysDialog(EditorScreen& editor);

    const char* name() const override { return "keys"; }
    void layout(const Canvas& canvas) override;
    bool handle(const InputEvent& event) override;

private:
    void draw_pictures(const Canvas& canvas) override;

    std::vector<KeyHint> keys_;
    std::vector<Point> cap_ends_;  // where each key's cap ends on the right
};

}  // namespace granary
