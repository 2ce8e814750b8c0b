#pragma once

#include "engine/ui/scroll_list.hpp"
#include "game/screens/editor/editor_screen.hpp"
#include "game/view/thumbnail.hpp"

namespace granary {

/// The pack's own settings, and its list of levels.
class PackDialog : public Sheet {
public:
    explicit PackDialog(EditorScreen& editor);

    const char* name() const override { return "pack"; }
    void layout(const Canvas& canvas) override;
    bool handle(const InputEvent& event) override;

private:
    void draw_pictures(const Canvas& canvas) override;
    void lay_out_levels(Rect room);
    void lay_out_details(Rect room);

    EditorScreen& editor_;
    Document& document_;
    engine::ScrollList list_;
    std::optional<Thumbnail> thumbnail_;
    std::uint64_t revision_shown_ = 0;
    Rect list_rect_;
    Rect picture_;
};

}  // namespace granary
