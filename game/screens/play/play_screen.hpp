#pragma once

#include <memory>
#include <optional>

#include "engine/media/actions.hpp"
#include "game/screens/play/guide.hpp"
#include "game/screens/play/maze_controls.hpp"
#include "game/screens/play/play_mode.hpp"
#include "game/screens/play/race.hpp"
#include "game/screens/play/steering_3d.hpp"
#include "game/screens/play/touch_controls.hpp"
#include "game/view/sounds.hpp"
#include "game/view/world_view.hpp"

namespace granary {

/// Plays a session's levels, one attempt at a time. Its PlayMode decides the rest. Its layout is in
/// play_layout.cpp, and its words are in play_prompts.cpp.
class PlayScreen : public GameScreen {
public:
    /// Throws a Failure for a level that can't be played.
    PlayScreen(Game& game, Session session);

    const char* name() const override { return "play"; }
    void describe(engine::Outline& outline) const override;
    void layout(const Canvas& canvas) override;
    void draw(const Canvas& canvas, double blend) override;
    bool handle(const InputEvent& event) override;
    void tick() override;
    void resume() override;
    bool is_animating() const override { return true; }
    bool keeps_screen_on() const override { return true; }
    int speed_percent() const override { return game().settings->speed; }
    bool may_quit() override;
    bool work() override { return race_->work(); }

    const Attempt& attempt() const { return attempt_; }
    /// For a few ticks after a blow, the world waits.
    bool is_in_hit_stop() const { return ticks_stopped_ > 0; }
    const Guide& guide() const { return guide_; }
    const Session& session() const { return session_; }
    std::span<const RivalFigure> rivals();
    const Race& race() const { return *race_; }
    /// The player's record, or null.
    const Record* best() const { return mode_->best(); }
    bool has_won_level() const { return attempt_.is_won() || mode_->has_won(); }
    std::optional<Direction> heading() const {
        return steering_3d_ ? std::optional(steering_3d_->heading()) : std::nullopt;
    }
    /// The middle of a tile, as the last layout had it. Only in a maze seen from above.
    std::optional<Point> point_of(Cell cell) const {
        return flat_camera_ ? std::optional(flat_camera_->rect_of(cell).centre() * (1 / pixels_per_unit_))
                            : std::nullopt;
    }
    /// The words of the sign that the mouse stands at, if any.
    std::string sign_text() const;
    /// Those or, before them, why a press did nothing, or what Show the way has to say.
    std::string notice_text() const;

    // For the modes and their menus.
    /// Deals it anew if it is generated.
    void start_level(std::size_t index);
    void retry();
    void leave();
    bool can_rewind() const;
    void rewind_out_of_defeat();
    void show_routes();
    bool is_press_of_pause(const InputEvent& event) const;
    /// On the keyboard, and not bound to running or jumping.
    bool is_press_of_free_key(const InputEvent& event, SDL_Keycode key) const;

private:
    SharedStage deal_stage();
    void show_level(const SharedStage& stage);
    void start_attempt(const SharedStage& stage);
    void end_attempt();
    void rewind();
    void undo();
    void after_going_back();
    Input steered(Input keys);
    void point_at(Point point);
    void advance(std::optional<Input> input);
    void toggle_guide();
    void toggle_3d();
    void toggle_map();
    void aim_view();
    void pause();
    void show_result();

    HudText hud_text() const;
    void draw_prompts(const Canvas& canvas) const;
    void draw_touch_prompts(const Canvas& canvas) const;
    TouchControls::Needs touch_needs() const;

    Session session_;
    Attempt attempt_;
    std::unique_ptr<PlayMode> mode_;
    std::unique_ptr<WorldView> view_;
    engine::Actions actions_;
    TouchControls touch_;
    MazeControls maze_controls_;
    std::optional<Camera> flat_camera_;
    double pixels_per_unit_ = 1;
    Rect level_room_;  // what the top bar and the buttons leave
    Guide guide_;
    std::optional<engine::Job<Way>> shortest_;  // of this maze, from its first win on
    std::optional<Race> race_;                  // always there, and new for each level
    std::optional<Steering3d> steering_3d_;
    SoundCues sounds_;
    int ticks_on_level_ = 0;
    int ticks_since_end_ = 0;
    int ticks_stopped_ = 0;
    bool was_stopped_ = false;  // in the last tick
    int rewind_owed_ = 0;
    int ticks_rewinding_ = 0;
    std::string refusal_;
    int refusal_ticks_ = 0;
    bool is_held_ = false;  // after a rewind, until the next key
    bool was_reported_ = false;
};

}  // namespace granary
