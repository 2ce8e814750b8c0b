#pragma once

#include <optional>

#include "engine/media/actions.hpp"
#include "game/screens/dialog.hpp"
#include "game/screens/play/attempt.hpp"
#include "game/screens/play/guide.hpp"
#include "game/screens/play/session.hpp"
#include "game/view/hud.hpp"
#include "game/view/sounds.hpp"
#include "game/view/world_view.hpp"
#include "game/world/replay.hpp"

namespace granary {

/// Plays a session's levels, one attempt at a time.
class PlayScreen : public GameScreen {
public:
    /// Throws a Failure for a level that can't be played.
    PlayScreen(Game& game, Session session);

    void layout(const Canvas& /*canvas*/) override {}
    void draw(const Canvas& canvas, double blend) override;
    bool handle(const InputEvent& event) override;
    void tick() override;
    void resume() override { actions_.release_all(); }
    bool is_animating() const override { return true; }
    bool may_quit() override;

    const Attempt& attempt() const { return attempt_; }
    const Session& session() const { return session_; }

private:
    SharedStage deal_stage();
    void start_level();
    void retry();
    void go_on();
    void leave();
    void pause();
    void edit();
    void show_routes();
    void toggle_guide();
    void end_attempt();
    void record_win();
    void show_result();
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
    SoundCues sounds_;
    Playback playback_;
    std::string fingerprint_;
    std::optional<Record> best_before_;
    int ticks_since_end_ = 0;
    bool was_reported_ = false;
};

}  // namespace granary
