#include "game/world/attempt.hpp"

#include <algorithm>

namespace granary {
namespace {

constexpr std::size_t kMostSnapshotBytes = std::size_t{8} << 20U;

}  // namespace

Attempt::Attempt(const SharedStage& stage, Clock clock)
    : lent_ticks_(clock == Clock::untimed ? rules::kMostTicksLeft / 2 : 0),
      world_(stage),
      recording_{stage->dealt_seed},
      trail_(way_from_start(world_)),
      was_helped_(is_untimed()) {
    world_.ticks_left += lent_ticks_;
    keep_snapshot();
}

/// When they take too much memory, every other one goes.
void Attempt::keep_snapshot() {
    snapshots_.push_back({world_, trail_.cells.size(), trail_.places.size(), trail_.steps});
    snapshot_bytes_ += world_.bytes();
    if (snapshot_bytes_ <= kMostSnapshotBytes || snapshots_.size() <= 2) return;
    ticks_between_snapshots_ *= 2;
    std::erase_if(snapshots_,
                  [this](const Snapshot& snapshot) { return snapshot.world.ticks % ticks_between_snapshots_ != 0; });
    snapshot_bytes_ = 0;
    for (const Snapshot& snapshot : snapshots_) snapshot_bytes_ += snapshot.world.bytes();
}

Events Attempt::step(Input input) {
    input = as_used_in(*world_.stage, input);
    const int before = world_.ticks;
    const bool was_at_rest = world_.stage->has_step_rules && world_.is_at_rest();
    const int moves = world_.pieces.moves;
    Events events = granary::step(world_, input);
    if (world_.ticks == before) return events;
    if (was_at_rest && (!world_.is_at_rest() || world_.pieces.moves > moves)) move_starts_.push_back(before);
    recording_.append(input);
    trail_.follow(world_, events);
    if (world_.ticks % ticks_between_snapshots_ == 0) keep_snapshot();
    return events;
}

void Attempt::rewind_to(int tick) {
    tick = std::max(tick, 0);
    if (tick >= world_.ticks) return;
    was_rewound_ = true;
    for (; snapshots_.back().world.ticks > tick; snapshots_.pop_back())
        snapshot_bytes_ -= snapshots_.back().world.bytes();

    const Snapshot& snapshot = snapshots_.back();
    std::vector<Input> undone;  // the latest first
    for (int at = world_.ticks; at > snapshot.world.ticks; --at) {
        if (at <= tick) undone.push_back(recording_.stretches.back().input);
        if (--recording_.stretches.back().ticks == 0) recording_.stretches.pop_back();
    }
    while (!move_starts_.empty() && move_starts_.back() >= snapshot.world.ticks) move_starts_.pop_back();
    world_ = snapshot.world;
    trail_.cells.resize(snapshot.cells);
    trail_.places.resize(snapshot.places);
    trail_.steps = snapshot.steps;
    std::for_each(undone.rbegin(), undone.rend(), [this](Input input) { step(input); });
}

bool Attempt::undo() {
    if (move_starts_.empty()) return false;
    rewind_to(move_starts_.back());
    return true;
}

World Attempt::world_on_time() const {
    World world = world_;
    world.ticks_left = std::max(0, world.ticks_left - lent_ticks_);
    return world;
}

std::size_t Attempt::bytes() const {
    return snapshot_bytes_ + (recording_.stretches.capacity() * sizeof(Recording::Stretch)) +
           (trail_.cells.capacity() * sizeof(Cell)) + (trail_.places.capacity() * sizeof(Vec));
}

}  // namespace granary
