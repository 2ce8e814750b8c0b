#pragma once

#include "game/screens/game_screen.hpp"

namespace granary {

/// Every change shows, and is saved, at once.
class SettingsScreen : public Sheet {
public:
    explicit SettingsScreen(Game& game);

    void layout(const Canvas& canvas) override;
    void draw(const Canvas& canvas, double blend) override;

private:
    void add_setting(std::string_view name, Rect row);

    std::vector<std::pair<std::string, Rect>> headings_;
    Rect help_;
};

}  // namespace granary
