#pragma once

#include <optional>

#include "game/screens/dialog.hpp"
#include "game/screens/play/attempt.hpp"
#include "game/view/map_art.hpp"

namespace granary {

struct Result {
    const Attempt& attempt;  ///< owned by the play screen below
    MapArt art;
    std::string level_name;
    bool hides_map = false;
    std::optional<Record> best_before{};
    std::optional<std::int64_t> total_before{};  ///< of a run
};

/// How an attempt ended: for a win, the route beside the shortest one and the score item by item.
class ResultScreen : public GameScreen {
public:
    /// The first choice has the focus.
    ResultScreen(Game& game, Result result, std::vector<Choice> choices);

    void layout(const Canvas& canvas) override;
    void draw(const Canvas& canvas, double blend) override;
    bool handle(const InputEvent& event) override;
    bool is_overlay() const override { return true; }

private:
    void choose(const Choice& choice);
    void draw_routes(const Canvas& canvas, Rect room) const;
    void draw_score(const Canvas& canvas, Rect room) const;
    void draw_loss(const Canvas& canvas, Rect room) const;
    std::string closing_line() const;

    Result result_;
    std::vector<Choice> choices_;
    Way shortest_;  // empty unless the level was won, so that a loss gives nothing away
    Rect panel_;
    Rect content_;
};

}  // namespace granary
