#pragma once

#include "game/screens/journey/pack_screen.hpp"
#include "game/view/farm/farm_view.hpp"

namespace granary {

/// A pack's levels as stones on a map, between which the mouse walks. Its panels are in farm_panels.cpp.
class FarmScreen : public PackScreen {
public:
    FarmScreen(Game& game, SharedPackFile file);

    const char* name() const override { return "map"; }
    void describe(engine::Outline& outline) const override;
    void layout(const Canvas& canvas) override;
    void draw(const Canvas& canvas, double blend) override;
    bool handle(const InputEvent& event) override;
    void tick() override;
    void resume() override;
    bool is_animating() const override { return !game().settings->reduced_motion; }

    std::size_t chosen() const { return chosen_; }
    void play_chosen() { play(chosen_); }

private:
    void reopen(SharedPackFile saved) override { game().screens.push<FarmScreen>(game(), std::move(saved)); }
    void choose(std::size_t level);
    void stand_on(std::size_t level);
    void step_towards(Point direction);
    void turn_chapter(int step);
    void pan(double by);
    std::size_t chapter_number() const;
    StoneLook look_of_stone(std::size_t level) const;
    void lay_out_stones();

    void lay_out_panels(const Canvas& canvas);
    void lay_out_card();
    void draw_panels(const Canvas& canvas) const;
    std::string aim_of(std::size_t level) const;

    FarmPlan plan_;
    std::vector<LevelRange> chapters_;
    Scorecard::Totals totals_;
    std::size_t chosen_ = 0;
    std::size_t mouse_at_ = 0;  // where it stands, or is walking to
    Curve way_;
    double walked_ = 0;
    double looked_at_ = 0;  // the x that the camera glides to
    Camera camera_;
    double pixels_per_unit_ = 1;
    std::optional<double> dragged_from_;
    int ticks_ = 0;

    Rect heading_;
    Rect tally_;
    Rect card_;
    Rect chapter_badge_;
    Rect level_badge_;
    Rect harvest_icon_;
    Rect harvest_bar_;
    Rect medal_icon_;
    Rect medals_;
    std::vector<Rect> covered_;
};

}  // namespace granary
