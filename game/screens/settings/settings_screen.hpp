#pragma once

#include "game/screens/game_screen.hpp"

namespace granary {

/// Every change shows, and is saved, at once.
class SettingsScreen : public Sheet {
public:
    explicit SettingsScreen(Game& game);

    const char* name() const override { return "settings"; }
    void layout(const Canvas& canvas) override;

private:
    void add_setting(std::string_view name, const Rect& rect);
    void lay_out_sections(const Rect& room);
    /// Returns the room below it.
    Rect add_section(Rect room, std::string heading, std::initializer_list<std::string_view> names);
};

}  // namespace granary
