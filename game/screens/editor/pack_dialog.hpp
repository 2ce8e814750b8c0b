#pragma once

#include "engine/ui/scroll_list.hpp"
#include "game/screens/editor/editor_screen.hpp"
#include "game/view/thumbnail.hpp"

namespace granary {

/// The pack's own settings, and its list of levels.
class PackDialog : public Sheet {
public:
    explicit PackDialog(EditorScreen& editor);

    void layout(const Canvas& canvas) override;
    void draw(const Canvas& canvas, double blend) override;
    bool handle(const InputEvent& event) override;

private:
    static constexpr double kLabelWidth = 120;
    void lay_out_levels(Rect room);
    void lay_out_details(Rect room);

    EditorScreen& editor_;
    Document& document_;
    engine::ScrollList list_;
    std::optional<Thumbnail> thumbnail_;
    std::uint64_t revision_shown_ = 0;
    Rect list_rect_;
    Rect details_;
    Rect picture_;
};

}  // namespace granary
