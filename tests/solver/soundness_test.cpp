#include <map>

#include "game/solver/solve.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

/// A small level that is short of time or of open ground, so that the solver is often tempted to say no.
Level level_with(ObjectKind kind, View view, engine::Random& random) {
    Level level = random_level(random, view, random.between(4, 9), random.between(2, 4));
    level.seconds = 1;
    const bool is_mouse = kind == ObjectKind(Tile::mouse);
    if (is_mouse) level.map[find_first(level.map, Tile::mouse).value()] = Tile::road;
    for (int copies = is_mouse                              ? 1
                      : name_of(kind).starts_with("burrow") ? 2
                                                            : random.between(1, 4);
         copies > 0; --copies) {
        Object object{{random.below(level.width()), random.below(level.height())}, kind};
        if (kind == ObjectKind(Fixture::lift))
            object = lift_object(object.at, {random.below(level.width()), random.below(level.height())}, 1, 1);
        if (can_stand_on(kind, level.map[object.at], view) &&
            (random.below(2) == 0 || std::holds_alternative<Fixture>(kind))) {
            level.objects.push_back(object);
        } else if (const Tile* const tile = std::get_if<Tile>(&kind)) {
            level.map[object.at] = *tile;
        }
    }
    if (const Tile* const tile = std::get_if<Tile>(&kind); tile != nullptr && is_gate(*tile))
        level.map[{random.below(level.width()), 0}] = kPlateTiles[letter_number(*tile)];
    return level;
}

bool is_won_by_chance(const SharedStage& stage, engine::Random& random) {
    for (int attempt = 0; attempt < 25; ++attempt) {
        World world(stage);
        for (Input input; world.outcome == Outcome::unfinished && world.ticks < 400; step(world, input)) {
            if (random.below(8) == 0)
                input.keys = static_cast<std::uint8_t>((1 << random.below(4)) | (random.below(4) << 4));
        }
        if (world.outcome == Outcome::won) return true;
    }
    return false;
}

Status status_assuming(std::string_view rows, View view, int seconds, Assumptions assumptions) {
    Level level = level_from(rows, seconds);
    level.view = view;
    auto stage = std::make_shared<Stage>(*make_stage(level));
    stage->assumptions = assumptions;
    return solve(stage).status;
}

}  // namespace

TEST_CASE("for every piece in the tables: where random play wins, the verdict is never unwinnable", "[slow]") {
    const View view = GENERATE(View::maze, View::side);
    engine::Random random(13);
    for (const ObjectKind kind : kinds_in(view)) {
        int wins = 0;
        int refusals = 0;
        for (int trial = 0; trial < 400; ++trial) {
            const Level level = level_with(kind, view, random);
            if (unplayable_reason(level)) continue;
            const SharedStage stage = make_stage(level);
            const bool is_won = is_won_by_chance(stage, random);
            const Budget budget = Budget::unlimited().at_most(view == View::maze ? 80 : 5);
            const bool is_refused = solve(stage, budget).status == Status::unwinnable;
            CAPTURE(map_text(level.map), play_text(level.objects));
            REQUIRE_FALSE((is_won && is_refused));
            wins += is_won ? 1 : 0;
            refusals += is_refused ? 1 : 0;
        }
        // Without both, the trials would show nothing of this piece.
        CAPTURE(name_of(kind));
        CHECK(wins > 0);
        if (std::visit([](auto own) { return info(own).assumptions.keeps_walls; }, kind)) CHECK(refusals > 0);
    }
}

TEST_CASE("each ground for unwinnable needs its assumption, and a piece that declares nothing grants none") {
    struct Case {
        const char* rows;
        View view;
        int seconds;
        bool Assumptions::* needed;
    };
    const std::string long_hall = "M" + std::string(40, '.') + "G " + std::string(42, '#');
    const Case row = GENERATE(Case{"M#G", View::maze, 5, &Assumptions::keeps_walls},
                              Case{"MXG", View::maze, 5, &Assumptions::keeps_walls},
                              Case{"M.......G", View::maze, 1, &Assumptions::keeps_pace},
                              Case{"M.......G", View::maze, 1, &Assumptions::keeps_walls},
                              Case{"+......M.......G", View::maze, 1, &Assumptions::is_timeless},
                              Case{"+......M.......G", View::maze, 1, &Assumptions::keeps_pace},
                              Case{".#. M#G ###", View::side, 1, &Assumptions::keeps_walls},
                              Case{"M............G #............#", View::side, 9, &Assumptions::keeps_jumps},
                              Case{nullptr, View::side, 1, &Assumptions::keeps_pace});
    const std::string rows = row.rows == nullptr ? long_hall : row.rows;
    CAPTURE(rows);
    Assumptions fewer = kStill;
    fewer.*row.needed = false;
    CHECK(status_assuming(rows, row.view, row.seconds, kStill) == Status::unwinnable);
    CHECK(status_assuming(rows, row.view, row.seconds, fewer) == Status::unknown);
    CHECK(status_assuming(rows, row.view, row.seconds, Assumptions{}) == Status::unknown);
}

TEST_CASE("the solver still finds a win where it may assume nothing") {
    CHECK(status_assuming("+.M.......G", View::maze, 1, {}) == Status::winnable);
    CHECK(status_assuming("...... M....G ##..##", View::side, 9, {}) == Status::winnable);
}

}  // namespace granary
