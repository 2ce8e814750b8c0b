#pragma once

#include "game/screens/game_screen.hpp"

namespace granary {

class TitleScreen : public GameScreen {
public:
    explicit TitleScreen(Game& game);

    const char* name() const override { return "title"; }
    void layout(const Canvas& canvas) override;
    void draw(const Canvas& canvas, double blend) override;
    bool handle(const InputEvent& event) override;
    void tick() override { ++ticks_; }
    void resume() override;
    bool work() override;
    bool is_animating() const override { return !game().settings->reduced_motion; }

private:
    void look_up_progress();
    void lay_out_menu(const Rect& first, Grid rows);
    void lay_out_corner(Rect bar);
    void ask_to_quit();

    std::size_t next_level_ = 0;
    int ticks_ = 0;
    Rect logo_;
    Rect ribbon_;
    Point hints_;
};

}  // namespace granary
