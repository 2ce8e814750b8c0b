#include "game/world/maze/maze.hpp"
#include "game/world/replay.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

World after(std::string_view rows, std::string_view keys) { return replay(stage_from(rows), parse_recording(keys)); }

Actor cat_after(std::string_view rows, std::string_view keys) {
    Actor found;
    after(rows, keys).actors.each([&](engine::Handle /*handle*/, const Actor& cat) { found = cat; });
    return found;
}

Cat::Mood mood_after(std::string_view rows, std::string_view keys) {
    return std::get<Cat>(cat_after(rows, keys).kind).mood;
}

}  // namespace

TEST_CASE("a key opens every door of its letter, and no other") {
    CHECK(after("MxXXG", "R99").outcome == Outcome::won);
    CHECK(after("MxyZG", "R99").mouse.cell() == Cell{2, 0});
}

TEST_CASE("a clock gives ten seconds, mud takes twice as long, and a burrow no time") {
    CHECK(after("M+G", "R20").ticks_left == (40 * rules::kTicksPerSecond) - 20);
    CHECK(after("M~~G", "R99").ticks == 50);
    CHECK(after("M1#1G", "R99").ticks == 20);
    CHECK(after("M1#1G", "R1 -200").mouse.cell() == Cell{3, 0});
}

TEST_CASE("a trap warns for half a second, and catches only while it is shut") {
    CHECK(trap_beat(53) == Beat::open);
    CHECK(trap_beat(54) == Beat::warning);
    CHECK(after("M^#G", "R999").ticks == 84);
    CHECK(after("M^G", "R99").outcome == Outcome::won);
    CHECK(after("M^G", "L90 R99").outcome == Outcome::caught);
    CHECK(after("M^G", "L120 R99").outcome == Outcome::won);
}

TEST_CASE("a cat sets off to its first open side, and turns at walls, doors and burrows") {
    CHECK(cat_after("M#.#G ##C## ##.##", "L1").facing == Direction::down);
    const char* const rows = GENERATE("M#C..##G", "M#C..X.G", "M#C..11G");
    CHECK(cat_after(rows, "L26").cell() == Cell{4, 0});
    CHECK(cat_after(rows, "L52").cell() == Cell{2, 0});
    CHECK(cat_after("M#C~~~#G", "L26").cell() == Cell{3, 0});
}

TEST_CASE("a cat sees six tiles, pauses, chases to where the mouse was, and goes back to its beat") {
    using Mood = Cat::Mood;
    CHECK(mood_after("C......M#G", "U1") == Mood::calm);
    const char* const rows = "C.....M... ######.##G";
    CHECK(mood_after(rows, "D1") == Mood::startled);
    CHECK(cat_after(rows, "D29").cell() == Cell{0, 0});
    CHECK(mood_after(rows, "D60") == Mood::chasing);
    CHECK(cat_after(rows, "D110").cell() == Cell{6, 0});
    CHECK(mood_after(rows, "D160") == Mood::calm);
    CHECK(cat_after(rows, "D160").cell().x > 6);
}

TEST_CASE("mouse and cat never pass through each other") {
    for (int wait = 1; wait < 200; ++wait)
        CHECK(after("M........C.G", "L" + std::to_string(wait) + " R999").outcome == Outcome::caught);
}

}  // namespace granary
