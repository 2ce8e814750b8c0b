#pragma once

#include <vector>

#include "game/level/recording.hpp"
#include "game/world/score.hpp"
#include "game/world/way.hpp"
#include "game/world/world.hpp"

namespace granary {

/// One try at a stage: the world, with the keys and the way that led to it. It can go back to any earlier tick.
class Attempt {
public:
    enum class Clock : bool { runs_out, untimed };

    explicit Attempt(const SharedStage& stage, Clock clock = Clock::runs_out);

    Events step(Input input);
    /// Leaves world, recording and way exactly as they were after that many ticks.
    void rewind_to(int tick);
    /// Under the step rules: takes back the last move, or the one under way. False if there is none.
    bool undo();

    const World& world() const { return world_; }
    const Recording& recording() const { return recording_; }
    const Way& trail() const { return trail_; }
    bool is_over() const { return world_.outcome != Outcome::unfinished; }
    bool is_won() const { return world_.outcome == Outcome::won; }
    bool is_untimed() const { return lent_ticks_ > 0; }
    /// The world without the time that was lent to it, for scoring.
    World world_on_time() const;

    /// In any way, so that it sets no record.
    bool is_assisted() const { return was_helped_ || was_rewound_; }
    /// By more than going back, so that it earns no medal either.
    bool was_helped() const { return was_helped_; }
    void mark_assisted() { was_helped_ = true; }

    /// The memory that rewinding needs.
    std::size_t bytes() const;

private:
    struct Snapshot {
        World world;
        std::size_t cells;
        std::size_t places;
        std::size_t steps;
    };

    void keep_snapshot();

    int lent_ticks_;
    World world_;
    Recording recording_;
    Way trail_;
    bool was_helped_;
    bool was_rewound_ = false;
    std::vector<int> move_starts_;  // the tick before each
    std::vector<Snapshot> snapshots_;
    std::size_t snapshot_bytes_ = 0;
    int ticks_between_snapshots_ = 60;
};

}  // namespace granary
