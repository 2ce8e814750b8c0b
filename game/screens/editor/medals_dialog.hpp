#pragma once

#include "game/screens/editor/editor_screen.hpp"

namespace granary {

/// What wins a level and what earns its medals, and whether those can be earned.
class MedalsDialog : public Sheet {
public:
    explicit MedalsDialog(EditorScreen& editor);

    const char* name() const override { return "medals"; }
    void layout(const Canvas& canvas) override;

private:
    void lay_out_goal(LabelledRows& rows);
    void lay_out_par(LabelledRows& rows);
    void read_par_field(const std::string& typed, bool is_in_moves);
    void set_par(Topic topic, std::optional<Decimal> seconds, std::optional<int> moves);
    std::string par_news() const;

    EditorScreen& editor_;
    Document& document_;
    std::string problem_;
};

}  // namespace granary
