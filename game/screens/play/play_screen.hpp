#pragma once

#include <memory>
#include <optional>

#include "engine/media/actions.hpp"
#include "game/campaign/rival.hpp"
#include "game/screens/dialog.hpp"
#include "game/screens/play/guide.hpp"
#include "game/screens/play/session.hpp"
#include "game/screens/play/steering_3d.hpp"
#include "game/view/hud.hpp"
#include "game/view/sounds.hpp"
#include "game/view/world_view.hpp"

namespace granary {

/// Plays a session's levels, one attempt at a time. Its menus are in play_menus.cpp, and its words in play_prompts.cpp.
class PlayScreen : public GameScreen {
public:
    /// Throws a Failure for a level that can't be played.
    PlayScreen(Game& game, Session session);

    void layout(const Canvas& /*canvas*/) override {}
    void draw(const Canvas& canvas, double blend) override;
    bool handle(const InputEvent& event) override;
    void tick() override;
    void resume() override;
    bool is_animating() const override { return true; }
    int speed_percent() const override { return game().settings->speed; }
    bool may_quit() override;

    const Attempt& attempt() const { return attempt_; }
    const Guide& guide() const { return guide_; }
    const Session& session() const { return session_; }
    /// Null where no rival is racing.
    const Body* rival();
    std::optional<Direction> heading() const {
        return steering_3d_ ? std::optional(steering_3d_->heading()) : std::nullopt;
    }

private:
    SharedStage deal_stage();
    void start_level();
    void show_level();
    void start_attempt(const SharedStage& stage);
    void retry();
    void go_on();
    void leave();
    void end_attempt();
    bool can_rewind() const;
    void rewind();
    void advance(std::optional<Input> input);
    void toggle_guide();
    void toggle_3d();
    void aim_view();
    const Record* best() const;

    void pause();
    void show_result();
    void edit();
    void show_routes();
    void offer_replays();
    /// What can be done once the attempt is over; the first is what Enter does.
    std::vector<Choice> choices_at_end();
    /// What can be done both when paused and at the end.
    void add_common_choices(std::vector<Choice>& choices);

    HudText hud_text() const;
    void draw_prompts(const Canvas& canvas) const;

    Session session_;
    Attempt attempt_;
    std::unique_ptr<WorldView> view_;
    engine::Actions actions_;
    Guide guide_;
    std::optional<engine::Job<Way>> shortest_;  // of this maze, from its first win on
    std::optional<Rival> rival_;
    std::optional<Steering3d> steering_3d_;
    SoundCues sounds_;
    Playback playback_;
    std::string fingerprint_;
    std::optional<Record> best_before_;
    int ticks_on_level_ = 0;
    int ticks_since_end_ = 0;
    int rewind_owed_ = 0;
    bool is_held_ = false;  // after a rewind, until the next key
    bool was_reported_ = false;
};

}  // namespace granary
