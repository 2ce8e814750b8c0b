#pragma once

#include "game/campaign/friends.hpp"
#include "game/campaign/rival.hpp"
#include "game/screens/game.hpp"
#include "game/view/world_view.hpp"

namespace granary {

/// The friends' runs on the level in play, and the rivals that race beside the player.
class Race {
public:
    static constexpr std::size_t kMostRivals = 3;

    /// The level's own runs are replayed in the background, unless they `are_checked`.
    Race(Game& game, const Level& level, SharedStage stage, bool are_checked);

    /// True while that goes on.
    bool work();
    /// `own` is the player's record, and may be null.
    void begin_attempt(const Record* own);

    /// The best first.
    const std::vector<FriendRun>& table() const { return table_; }
    /// The one who sent the level, or else the best. Null without friends.
    const FriendRun* challenger() const;
    /// Good until the next call.
    std::span<const RivalFigure> figures_at(int tick);

private:
    struct Runner {
        Rival rival;
        std::string name;  // empty for the player's own run
    };

    Game* game_;
    const Level* level_;
    SharedStage stage_;
    std::optional<engine::Job<CheckedRuns>> checking_;
    std::vector<FriendRun> table_;
    std::optional<Record> own_;
    std::vector<Runner> runners_;
    std::vector<RivalFigure> figures_;
};

/// Stores the runs that win, and says which don't.
void take_in(Game& game, const CheckedRuns& checked);
std::string name_of_friend(const Game& game, const std::string& name);
/// "14 moves" or "12.35 s"
std::string measure_text(const Game& game, const Stage& stage, int measure);

}  // namespace granary
