#pragma once

#include "game/screens/editor/editor_screen.hpp"

namespace granary {

/// Takes a typed size, or tiles to add to or cut from each edge, and shows what will be kept.
class ResizeDialog : public Sheet {
public:
    explicit ResizeDialog(EditorScreen& editor);

    const char* name() const override { return "resize"; }
    void layout(const Canvas& canvas) override;

private:
    void draw_pictures(const Canvas& canvas) override;
    void read_size_field(const std::string& typed);
    void apply();

    Document& document_;
    Area frame_;
    std::string size_;
    std::string problem_;
    std::string picture_key_;
    Rect preview_;
};

}  // namespace granary
