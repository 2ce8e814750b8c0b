#pragma once

#include "engine/ui/scroll_list.hpp"
#include "game/screens/game_screen.hpp"

namespace granary {

/// A level's table of times, with the player's own best among the friends'.
class TimesScreen : public Sheet {
public:
    struct Row {
        std::string name;
        std::string measure;
        Action watch;  ///< empty where it is not to be shown yet
    };

    TimesScreen(Game& game, std::vector<Row> rows, std::string help);

    const char* name() const override { return "times"; }
    void layout(const Canvas& canvas) override;
    bool handle(const InputEvent& event) override { return Sheet::handle(event) || list_.handle(form(), event); }

private:
    void draw_pictures(const Canvas& canvas) override { draw_well(canvas, well_, list_.thumb()); }

    std::vector<Row> rows_;
    std::string help_;
    engine::ScrollList list_;
    Rect well_;
};

}  // namespace granary
