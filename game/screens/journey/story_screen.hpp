#pragma once

#include "game/screens/game_screen.hpp"

namespace granary {

/// One scene of a pack's story, as a page of a picture book. Its credits, if it has any, are a second page.
class StoryScreen : public GameScreen {
public:
    StoryScreen(Game& game, Scene scene);

    const char* name() const override { return "story"; }
    void layout(const Canvas& canvas) override;
    void draw(const Canvas& canvas, double blend) override;
    void tick() override { ++ticks_; }
    bool is_animating() const override;

private:
    void lay_out_panels(Rect room);
    void lay_out_credits(const Canvas& canvas, Rect room);
    void turn_page();
    /// From 0 to 1: the panels come one after another.
    double shown_share(std::size_t panel) const;

    Scene scene_;
    bool shows_credits_ = false;
    int ticks_ = 0;
    Rect page_;
    Rect title_;
    std::vector<Rect> pictures_;
};

/// Shows the scene that leads up to that level, unless the player has seen it.
void tell_story_before(Game& game, const PackFile& file, std::size_t level);

}  // namespace granary
