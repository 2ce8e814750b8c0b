#include "game/view/sounds.hpp"

#include <filesystem>

#include "game/world/attempt.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

struct Listener {
    Attempt attempt;
    SoundCues cues{};
    std::vector<std::string> heard{};

    void hold(std::uint8_t keys, int ticks) {
        for (; ticks > 0; --ticks) {
            const Events events = attempt.step({keys});
            for (const std::string& sound : cues.observe(attempt.world(), events)) {
                CAPTURE(sound);
                REQUIRE(std::filesystem::exists(GRANARY_SOURCE "/assets/sounds/" + sound + ".wav"));
                heard.push_back(sound);
            }
        }
    }
};

constexpr std::string_view kQuietLane = "###### #M..G# ######";
constexpr std::uint8_t kLeftKey = Input::key_of(Direction::left);
constexpr std::uint8_t kRightKey = Input::key_of(Direction::right);

}  // namespace

TEST_CASE("the music is tense in the last seconds of a clock that runs") {
    Listener timed{Attempt(stage_from(kQuietLane, kHurrySeconds + 1))};
    timed.hold(kLeftKey, rules::kTicksPerSecond - 1);
    CHECK_FALSE(timed.cues.is_tense());
    timed.hold(0, 1);
    CHECK(timed.cues.is_tense());
    timed.hold(0, kHurrySeconds * rules::kTicksPerSecond);
    CHECK_FALSE(timed.cues.is_tense());

    Listener waiting{Attempt(stage_from(kQuietLane, 5))};
    waiting.hold(0, 10);
    CHECK_FALSE(waiting.cues.is_tense());

    Listener untimed{Attempt(stage_from(kQuietLane, 5), Attempt::Clock::untimed)};
    untimed.hold(kLeftKey, 10);
    CHECK_FALSE(untimed.cues.is_tense());
}

TEST_CASE("the music is tense in a chase, and for two seconds after it") {
    World world(stage_from("######## #M...CG# ########"));
    step(world, {kLeftKey});
    SoundCues cues;
    const auto observe_cat = [&](Cat::Mood mood, int ticks) {
        world.actors.step([&](engine::Handle /*handle*/, Actor& actor) { std::get<Cat>(actor.kind).mood = mood; });
        for (; ticks > 0; --ticks) cues.observe(world, {});
        return cues.is_tense();
    };
    CHECK_FALSE(observe_cat(Cat::Mood::calm, 1));
    CHECK(observe_cat(Cat::Mood::startled, 1));
    CHECK(observe_cat(Cat::Mood::chasing, 200));
    CHECK(observe_cat(Cat::Mood::puzzled, 110));
    CHECK_FALSE(observe_cat(Cat::Mood::calm, 20));
}

TEST_CASE("the music is tense from when Old Tom wakes until he has the mouse") {
    Level level = side_level("M..T" + std::string(25, '.') + "G " + std::string(30, '#'));
    level.map = level.map.cut({{0, -10}, level.map.area().last}, Tile::road);
    Listener run{Attempt(make_stage(level))};
    run.hold(kRightKey, 5);
    CHECK_FALSE(run.cues.is_tense());
    run.hold(kRightKey, 65);
    CHECK(run.cues.is_tense());
    run.hold(0, 300);
    REQUIRE(run.attempt.is_over());
    CHECK_FALSE(run.cues.is_tense());
}

TEST_CASE("grain in a row climbs the scale, stays at the top, and starts again after a gap") {
    const std::string wall(27, '#');
    Listener run{Attempt(stage_from(wall + " #M************..........*G# " + wall))};
    run.hold(kRightKey, 400);
    std::string notes;
    for (const std::string& sound : run.heard) {
        if (sound.starts_with("grain-")) notes += sound.substr(sound.find('-'));
    }
    CHECK(notes == "-1-2-3-4-5-6-7-8-9-10-10-10-1");
}

TEST_CASE("a trap that a sack jams doesn't snap") {
    const bool is_jammed = GENERATE(false, true);
    Listener run{Attempt(stage_from("######## #.MS^.G# ########"))};
    run.hold(is_jammed ? kRightKey : kLeftKey, 1);
    run.hold(0, rules::kTrapPeriod);
    CHECK(std::count(run.heard.begin(), run.heard.end(), "trap-snap") == (is_jammed ? 0 : 1));
}

TEST_CASE("steps crunch on snow") {
    const bool is_on_snow = GENERATE(false, true);
    Listener run{Attempt(stage_from(kQuietLane)), SoundCues(is_on_snow ? Theme::winter : Theme::hedge)};
    run.hold(kRightKey, 60);
    std::erase(run.heard, "rustle");
    CHECK(run.heard.at(0) == (is_on_snow ? "snow-step-1" : "step-1"));
    CHECK(run.heard.at(1) == (is_on_snow ? "snow-step-2" : "step-2"));
}

}  // namespace granary
