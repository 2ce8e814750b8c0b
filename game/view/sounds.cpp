#include "game/view/sounds.hpp"

#include "game/level/rules.hpp"

namespace granary {

std::vector<std::string> SoundCues::observe(const World& world, const Events& events) {
    constexpr int grain_notes = 5;
    constexpr int streak_ticks = 45;
    constexpr int urgent_seconds = 3;
    std::vector<std::string> sounds;
    for (const Event& event : events) {
        switch (event.kind) {
            case Event::Kind::arrived: sounds.push_back("step-" + std::to_string(1 + (steps_++ % 2))); break;
            case Event::Kind::took_grain:
                if (world.ticks - std::exchange(last_grain_tick_, world.ticks) > streak_ticks) grain_streak_ = 0;
                sounds.push_back("grain-" + std::to_string(1 + (grain_streak_++ % grain_notes)));
                break;
            case Event::Kind::won: sounds.emplace_back("win"); break;
            case Event::Kind::timed_out: sounds.emplace_back("loss"); break;
        }
    }
    const int seconds_left = world.ticks_left / rules::kTicksPerSecond;
    const bool on_the_second = world.ticks_left % rules::kTicksPerSecond == 0;
    if (world.has_started() && world.outcome == Outcome::unfinished && on_the_second && seconds_left <= kHurrySeconds) {
        sounds.emplace_back(seconds_left <= urgent_seconds ? "tick-urgent" : "tick");
    }
    return sounds;
}

}  // namespace granary
