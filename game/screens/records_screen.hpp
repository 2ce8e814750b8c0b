#pragma once

#include "game/screens/game_screen.hpp"
#include "game/screens/play/standing.hpp"

namespace granary {

/// The campaign's totals by chapter, and the ten best Classic runs.
class RecordsScreen : public Sheet {
public:
    explicit RecordsScreen(Game& game);

    void layout(const Canvas& canvas) override;
    void draw(const Canvas& canvas, double blend) override;

private:
    void draw_campaign(const Canvas& canvas, Rect room) const;
    void draw_totals(const Canvas& canvas, Rect row, const std::string& name, const Standing::Totals& totals) const;
    void draw_runs(const Canvas& canvas, Rect room) const;

    Standing standing_;
};

}  // namespace granary
