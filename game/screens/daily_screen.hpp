#pragma once

#include "game/campaign/daily.hpp"
#include "game/campaign/scorecard.hpp"
#include "game/screens/game_screen.hpp"
#include "game/view/thumbnail.hpp"

namespace granary {

/// One day's five levels, with how each went, the streak, and a result to copy into a chat.
class DailyScreen : public Sheet {
public:
    DailyScreen(Game& game, Day day, SharedPackFile file);

    const char* name() const override { return "daily"; }
    void layout(const Canvas& canvas) override;
    void resume() override;

    std::string result_text() const;

private:
    void draw_pictures(const Canvas& canvas) override;
    void play(std::size_t level);
    void challenge();
    std::string outcome_of(std::size_t level) const;

    Day day_;
    SharedPackFile file_;
    Scorecard scorecard_;
    std::vector<Thumbnail> thumbnails_;
};

/// Makes that day's levels in the background, and then shows them.
void open_daily_run(Game& game, Day day);

}  // namespace granary
