#pragma once

#include "game/campaign/scorecard.hpp"
#include "game/screens/game_screen.hpp"

namespace granary {

/// The campaign's totals by chapter, and the ten best Classic runs.
class RecordsScreen : public Sheet {
public:
    explicit RecordsScreen(Game& game);

    const char* name() const override { return "records"; }
    void layout(const Canvas& canvas) override;

private:
    void draw_pictures(const Canvas& canvas) override;
    void draw_campaign(const Canvas& canvas, Rect room) const;
    void draw_totals(const Canvas& canvas, Rect row, const std::string& name, const Scorecard::Totals& totals) const;
    void draw_runs(const Canvas& canvas, Rect room) const;

    Scorecard scorecard_;
    Rect campaign_;
    Rect runs_;
};

}  // namespace granary
