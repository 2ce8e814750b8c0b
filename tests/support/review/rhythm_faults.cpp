#include <fmt/format.h>

#include "game/world/world.hpp"
#include "tests/support/review/faults.hpp"

namespace granary {
namespace {

struct Rhythm {
    Direction direction;
    int period;  ///< in ticks, like the next two
    int held;
    int delay;
};

bool wins_by(const SharedStage& stage, const Rhythm& rhythm) {
    constexpr int patience = 8 * rules::kTicksPerSecond;  // without getting any further
    const int sign = rhythm.direction == Direction::right ? 1 : -1;
    World world(stage);
    int furthest = sign * world.mouse.cell().x;
    for (int tick = 0, last_gain = 0; world.outcome == Outcome::unfinished && tick - last_gain < patience; ++tick) {
        const bool jumps = (tick + rhythm.period - rhythm.delay) % rhythm.period < rhythm.held;
        step(world, {static_cast<std::uint8_t>(Input::key_of(rhythm.direction) | (jumps ? Input::kJump : 0))});
        if (sign * world.mouse.cell().x <= furthest) continue;
        furthest = sign * world.mouse.cell().x;
        last_gain = tick;
    }
    return world.outcome == Outcome::won;
}

}  // namespace

Faults rhythm_faults(const Level& level) {
    if (level.view != View::side) return {};
    const SharedStage stage = make_stage(level);
    for (const Direction direction : {Direction::right, Direction::left}) {
        for (int period = 8; period <= 2 * rules::kTicksPerSecond; period += 2) {
            for (const int held : {period / 4, period / 2, period - 2}) {
                for (const int delay : {0, period / 2}) {
                    if (!wins_by(stage, {direction, period, held, delay})) continue;
                    return {fmt::format("it is won by holding {} and jumping for {} ticks in every {}, from tick {}",
                                        letter_of(direction), held, period, delay)};
                }
            }
        }
    }
    return {};
}

}  // namespace granary
