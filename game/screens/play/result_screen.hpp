#pragma once

#include <optional>
#include <vector>

#include "game/campaign/medals.hpp"
#include "game/screens/dialog.hpp"
#include "game/view/map_art.hpp"
#include "game/world/attempt.hpp"

namespace granary {

/// The attempt, the level and the shortest way are owned by the play screen below.
struct Result {
    const Attempt& attempt;
    const Level& level;
    MapArt art;
    std::string level_name;
    const engine::Job<Way>* shortest = nullptr;  ///< only for a win, so that a loss gives nothing away
    bool is_replay = false;
    std::optional<Record> best_before{};
    std::optional<std::int64_t> total_before{};  ///< of a run
    std::string news{};                          ///< such as how it went against a friend's run
    std::vector<Medal> medals{};                 ///< from this run and earlier ones
};

/// How an attempt ended: for a win, the route beside the shortest one, the score item by item, and the medals.
class ResultScreen : public ChoiceScreen {
public:
    /// Esc does `leave`.
    ResultScreen(Game& game, Result result, Choices choices, Action leave);

    const char* name() const override { return "result"; }
    void describe(engine::Outline& outline) const override;
    void layout(const Canvas& canvas) override;
    bool handle(const InputEvent& event) override;
    bool work() override { return result_.shortest != nullptr && shortest() == nullptr; }

private:
    /// Null until it is known.
    const Way* shortest() const {
        return result_.shortest != nullptr && result_.shortest->is_done() ? &result_.shortest->result() : nullptr;
    }

    void lay_out_buttons(const Canvas& canvas, Rect row);
    void stack_buttons(Rect& room);
    void draw_pictures(const Canvas& canvas) override;
    void draw_score(const Canvas& canvas, Rect room) const;
    void draw_medals(const Canvas& canvas, const Rect& room) const;
    std::string closing_line() const;
    std::string title() const;

    Result result_;
    Action leave_;
    World world_;
    std::vector<Medal> medals_of_run_;
    Rect map_;
    Rect legend_;
    Rect title_;
    Rect details_;  // the score, or a sad mouse
};

}  // namespace granary
