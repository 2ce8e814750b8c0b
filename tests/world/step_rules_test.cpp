#include "game/world/attempt.hpp"
#include "game/world/score.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

struct Meeting {
    char tile;
    bool mouse;
    bool sack;
    bool tom;
    bool cat;
};

// Who may enter each tile, with no key in hand, no plate pressed and no lever pulled.
constexpr auto kMeetings = std::to_array<Meeting>({
    {'.', true, true, true, true},     {'#', false, false, false, false}, {'~', true, true, true, true},
    {'G', true, true, false, true},    {'*', true, false, true, true},    {'+', true, false, true, true},
    {'x', true, false, true, true},    {'X', false, false, false, false}, {'1', true, false, false, false},
    {'^', true, true, true, true},     {'_', true, true, true, true},     {'w', false, true, false, false},
    {'%', true, true, true, true},     {':', true, true, true, true},     {'l', true, false, true, true},
    {'[', false, false, false, false}, {']', true, true, true, true},     {'q', true, true, true, true},
    {'P', false, false, false, false}, {'b', true, false, true, true},    {'S', false, false, false, false},
});

/// The row, walled off from all that a level needs in order to be played.
Level strip(std::string row, char tile) {
    std::replace(row.begin(), row.end(), '?', tile);
    return puzzle_from(row + "#Gp" + (tile == '1' ? "1" : ""));
}

const Cat& first_cat(const World& world) {
    const Cat* found = nullptr;
    world.actors.each([&found](engine::Handle /*handle*/, const Actor& actor) { found = &std::get<Cat>(actor.kind); });
    return *found;
}

void wait_ticks(World& world, int ticks, Input input = {Input::kAnyDirection}) {
    for (int tick = 0; tick < ticks; ++tick) step(world, input);
}

}  // namespace

TEST_CASE("the mouse, a sack, Old Tom and a cat each meet every tile as the rules say") {
    for (const Meeting& row : kMeetings) {
        CAPTURE(row.tile);
        CHECK((after_moves(strip("M?", row.tile), "R").pieces.moves == 1) == row.mouse);
        CHECK((after_moves(strip("MS?", row.tile), "R").last_centre.x == 1) == row.sack);
        CHECK((after_moves(strip("T?#M", row.tile), "W").pieces.tom_target->x == 1) == row.tom);
        World world(make_stage(strip("C?#M", row.tile)));
        wait_ticks(world, 12);
        CHECK(world.pieces.cats.contains({1, 0}) == row.cat);
    }
    for (const TileInfo& tile : kTiles) {
        const bool is_listed = std::any_of(kMeetings.begin(), kMeetings.end(), [&](const Meeting& row) {
            return info(static_cast<Tile>(row.tile)).name == tile.name;
        });
        CAPTURE(tile.name);
        CHECK((is_listed || !tile.in_view(View::maze) || tile.name == "mouse" || tile.name == "cat" ||
               tile.name == "tom"));
    }
}

TEST_CASE("pieces act on one another as the rules say") {
    struct Case {
        const char* before;
        const char* moves;
        const char* after;
        Outcome outcome = Outcome::unfinished;
    };
    for (const Case& row : std::to_array<Case>({
             {"MS.#G", "RR", ".MS#G"},
             {"MSS.G", "R", "MSS.G"},
             {"MSw.G", "RRR", "...MG"},
             {"MST.G", "R", "MST.G"},
             {"M%.G", "RRL", ".wMG"},
             {"MS%.#G", "RR", "..MS#G"},
             {"M___.#G", "R", ".___M#G"},
             {"M__#G", "R", "._M#G"},
             {"M__S.G", "R", "._MS.G"},
             {"M__S_.#G", "RR", ".__M_S#G"},
             {"MS__w.G", "R", ".M__..G"},
             {"MS__S.G", "R", ".M_SS.G"},
             {"MS__*G", "R", ".M_S*G"},
             {"M_l_[G", "R", "._M_[G"},
             {"M__G", "R", ".__M", Outcome::won},
             {"Ml[]G", "RRR", ".lM]G"},
             {"Ml[]G", "RRLRR", ".M[]G"},
             {"MpP.G", "RRR", ".pPMG"},
             {"Mp.PG", "RRR", ".pMPG"},
             {"pMpPG", "RR", "p.MPG"},
             {"pSM.PG", "LRRR", "S...MG"},
             {"MSpP.#G", "RRR", "..pMS#G"},
             {"M:.G", "RR", "..MG"},
             {"M...T#G", "W", "M.T..#G"},
             {"M....#G ..#.T##", "W", "M..T.#G ..#..##"},
             {"M.T#G", "W", "T..#G", Outcome::caught},
             {"MT#G", "R", ".T#G", Outcome::caught},
             {"M_T_.G", "R", "._T_.G", Outcome::caught},
             {"GM.T", "L", "M..T", Outcome::won},
             {"GPM#p.T", "WL", "GM.#T.."},
             {"M#_%.T G#####", "WW", "M#T%.. G#####"},
             {"MS.p", "RR", "..MS", Outcome::won},
         })) {
        CAPTURE(row.before, row.moves);
        const World world = after_moves(puzzle_from(row.before), row.moves);
        CHECK(picture_of(world) == row.after);
        CHECK(world.outcome == row.outcome);
    }
}

TEST_CASE("the granary is solid until it has its sacks and grain, and a stored sack scores 50") {
    const Level level = puzzle_from("*MSG", {1, 1});
    CHECK(picture_of(after_moves(level, "RR")) == "*.MG");
    const World won = after_moves(level, "RLLRRR");
    CHECK(won.outcome == Outcome::won);
    CHECK(score_of(won).sacks == 50);
}

TEST_CASE("only a plain step can be turned back between tiles") {
    for (const auto& [rows, end] : {std::pair("M.S#G", 0), {"MS.#G", 1}, {"M_.#G", 2}, {"M.#TG", 1}}) {
        World world(make_stage(puzzle_from(rows)));
        wait_ticks(world, 3, input_for(Move::right));
        wait_ticks(world, 2, input_for(Move::left));
        while (!world.is_at_rest()) step(world, {});
        CAPTURE(rows);
        CHECK(world.last_centre.x == end);
    }
}

TEST_CASE("a cat holds a plate, is stopped by a sack, and sees across a ditch") {
    World held(make_stage(puzzle_from("Cp#MPG")));
    wait_ticks(held, 5);
    CHECK(can_move(held, Direction::right));
    World hidden(make_stage(puzzle_from("C.SM#G")));
    World seen(make_stage(puzzle_from("C.wM#G")));
    wait_ticks(hidden, 3);
    wait_ticks(seen, 3);
    CHECK_FALSE(first_cat(hidden).is_alert());
    CHECK(first_cat(seen).is_alert());
    wait_ticks(seen, 300);
    CHECK(seen.outcome == Outcome::unfinished);
    CHECK_FALSE(can_move(World(make_stage(puzzle_from("MSC.#G"))), Direction::right));
}

TEST_CASE("the mouse carries one bait, and a cat eats it for three seconds, blind") {
    CHECK(picture_of(after_moves(puzzle_from("Mbb.G"), "RRR")) == "..bMG");
    World world = after_moves(puzzle_from("C..........# ########.#b# G#########M#"), "UULL");
    step(world, {Input::kFire});
    play_move(world, Move::down);
    REQUIRE(world.pieces.baits.contains({8, 0}));
    while (first_cat(world).mood != Cat::Mood::eating && world.ticks < 1000) step(world, {});
    CHECK(world.pieces.baits.all().empty());
    wait_ticks(world, rules::kCatEatingTicks - 2);
    CHECK(first_cat(world).mood == Cat::Mood::eating);
    wait_ticks(world, 1);
    CHECK(first_cat(world).mood == Cat::Mood::calm);
}

TEST_CASE("undo restores the exact world before each move, also out of a defeat") {
    engine::Random random(5);
    int defeats = 0;
    for (int trial = 0; trial < 300; ++trial) {
        const Level level = random_puzzle(random, "SSpPl[]w%__T*");
        if (unplayable_reason(level) || !make_stage(level)->has_step_rules) continue;
        Attempt attempt(make_stage(level));
        std::vector<World> before;
        for (int tries = 0; tries < 30 && !attempt.is_over(); ++tries) {
            const Input input = input_for(static_cast<Move>(random.below(5)));
            const World start = attempt.world();
            do {
                attempt.step(input);
            } while (!attempt.world().is_at_rest() && !attempt.is_over());
            if (attempt.world().pieces.moves > start.pieces.moves) before.push_back(start);
        }
        defeats += attempt.world().outcome == Outcome::caught ? 1 : 0;
        for (; !before.empty(); before.pop_back()) {
            REQUIRE(attempt.undo());
            REQUIRE(attempt.world() == before.back());
        }
        CHECK_FALSE(attempt.undo());
    }
    CHECK(defeats > 10);
}

}  // namespace granary
