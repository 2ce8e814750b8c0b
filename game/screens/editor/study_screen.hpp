#pragma once

#include "game/screens/editor/editor_screen.hpp"
#include "game/solver/advice.hpp"
#include "game/world/timeline.hpp"

namespace granary {

/// What the solver sees in the level in view: its win or furthest attempt to scrub through, and its advice.
class StudyScreen : public Sheet {
public:
    explicit StudyScreen(EditorScreen& editor);

    const char* name() const override { return "study"; }
    void layout(const Canvas& canvas) override;
    bool handle(const InputEvent& event) override;
    bool work() override;
    void tick() override;
    bool is_animating() const override { return is_playing_; }

    /// Null until the solver has answered.
    const World* moment() const { return moment_ ? &*moment_ : nullptr; }
    std::string report() const;

private:
    struct Run {
        Verdict verdict;
        Timeline timeline;
    };
    struct Advice {
        std::vector<Cell> lost;
        std::vector<Cell> spare;
        std::vector<Hardening> harder;
    };

    void start();
    void show_tick(int tick);
    void step_by(int steps);
    void toggle_playing();
    void lay_out_scrubber(Rect bar);
    void lay_out_offers(Rect& room);
    void draw_pictures(const Canvas& canvas) override;
    void draw_advice(const Canvas& pixels, const Camera& camera) const;

    EditorScreen& editor_;
    Document& document_;
    std::uint64_t studied_ = 0;  // the document's revision
    std::int64_t checks_ = kChecksForALevel;
    int changes_taken_ = 0;
    std::optional<engine::Job<Run>> running_;
    std::optional<engine::Job<Advice>> advising_;
    std::optional<Run> run_;
    std::optional<Advice> advice_;
    std::optional<World> moment_;
    bool is_playing_ = false;
    bool is_scrubbing_ = false;
    Rect map_room_;
    Rect track_;
};

}  // namespace granary
