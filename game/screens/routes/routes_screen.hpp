#pragma once

#include "game/screens/game_screen.hpp"
#include "game/screens/routes/pasted_answer.hpp"
#include "game/screens/routes/route_browser.hpp"
#include "game/screens/routes/route_tally.hpp"
#include "game/solver/routes/stepped_search.hpp"
#include "game/view/map_window.hpp"

namespace granary {

/// A maze to study: three searches to watch, alone or side by side, the shortest way, a pasted answer, every route,
/// and their number. What controls them is in routes_panel.cpp.
class RoutesScreen : public GameScreen {
public:
    RoutesScreen(Game& game, SharedStage stage, Theme theme, std::string name);

    const char* name() const override { return "routes"; }
    void describe(engine::Outline& outline) const override;
    void layout(const Canvas& canvas) override;
    void draw(const Canvas& canvas, double blend) override;
    bool handle(const InputEvent& event) override;
    void tick() override;
    bool work() override;
    bool is_animating() const override { return is_playing_; }

    /// What is on show, in a line.
    std::string status() const;
    const RouteTally& tally() const { return tally_; }

private:
    /// The first three are in the order of SearchKind.
    enum class Tab : std::uint8_t { depth_first, breadth_first, a_star, shortest, every_route, compared };

    void show(Tab tab);
    void clear();
    void toggle_playing();
    void advance(int steps);
    void step_by_hand(int steps);
    void change_speed(int notches);
    bool is_finished() const;
    SearchKind kind_of(std::size_t search) const {
        return static_cast<SearchKind>(tab_ == Tab::compared ? search : static_cast<std::size_t>(tab_));
    }
    /// Null unless one search is on show.
    const SteppedSearch* search() const { return searches_.size() == 1 ? searches_.data() : nullptr; }
    std::size_t steps_made() const;
    void change_order(int step);
    void change_notation(int step);
    void paste_answer();
    void lay_out_answer();
    void draw_compared(const Canvas& canvas) const;
    std::string status_of(const SteppedSearch& search) const;
    void lay_out_panel();
    void lay_out_controls();
    void lay_out_tally();
    void draw_maze(const Canvas& canvas) const;
    void draw_route_text(const Canvas& canvas, Rect room) const;
    void draw_tally(const Canvas& canvas) const;
    const Route* route_on_show() const;

    SharedStage stage_;
    MapArt art_;
    std::string name_;
    MapWindow window_;
    Tab tab_ = Tab::depth_first;
    std::vector<SteppedSearch> searches_;  // one, all three, or none
    SteppedSearch::Order order_ = kDirections;
    Notation notation_;
    std::optional<PastedAnswer> answer_;
    engine::Job<std::optional<Route>> shortest_;
    RouteBrowser browser_;
    RouteTally tally_;
    bool is_playing_ = false;
    static constexpr std::array kStepsPerSecond{1, 2, 5, 10, 20, 60, 200, 1'000, 10'000, 100'000, 1'000'000};
    static constexpr std::size_t kFirstSpeed = 3;
    std::size_t speed_ = kFirstSpeed;
    int steps_owed_ = 0;  // in sixtieths
    Rect stage_rect_;
    Rect top_bar_;
    Rect panel_;
    Rect details_;
    Rect tally_bar_;
    Rect tally_line_;
};

}  // namespace granary
