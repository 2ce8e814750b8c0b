#include "game/campaign/daily.hpp"

#include <set>

#include "tests/support/scratch.hpp"
#include "tests/support/testing.hpp"
#include "tests/support/unhurried.hpp"

namespace granary {
namespace {

constexpr Day kNewYear = std::chrono::year(2027) / 1 / 1;

}  // namespace

TEST_CASE("each day has its own maze, cat maze and three puzzles, all with proofs that meet par", "[slow]") {
    constexpr int days = 7;
    std::set<std::string> seen;
    for (int day = 0; day < days; ++day) {
        const Pack pack = daily_pack(kNewYear + std::chrono::days(day), Budget::unlimited()).value();
        REQUIRE(pack.levels.size() == kDailyLevels);
        for (std::size_t index = 0; index < pack.levels.size(); ++index) {
            const Level& level = pack.levels[index];
            CAPTURE(level.id);
            const SharedStage stage = make_stage(level);
            const World end = replay(stage, parse_recording(level.proof));
            CHECK(end.outcome == Outcome::won);
            CHECK(stage->is_step_puzzle() == (index >= 2));
            CHECK(has_tile(level, Tile::cat) == (index == 1));
            CHECK((index >= 2 ? end.pieces.moves == level.par_moves
                              : beats_par(level, end.ticks) && wins_with_all_grain(stage, level.grain_proof)));
            seen.insert(fingerprint(level));
        }
    }
    CHECK(seen.size() == std::size_t{days} * kDailyLevels);
}

TEST_CASE("a streak counts the days in a row with all five won, and today may still be open") {
    const Scratch scratch;
    Progress progress(scratch.path());
    const auto win = [&](const std::string& day, int levels) {
        for (int level = 1; level <= levels; ++level)
            progress.add_assisted_win(kDailyId, day + std::to_string(level), day + "-" + std::to_string(level));
    };
    win("2026-12-28", 5);
    win("2026-12-29", 4);
    win("2026-12-30", 5);
    win("2026-12-31", 5);
    CHECK(streak_on(kNewYear, progress) == 2);
    CHECK(streak_on(kNewYear + std::chrono::days(1), progress) == 0);
    win("2027-01-01", 5);
    CHECK(streak_on(kNewYear, Progress(scratch.path())) == 3);
}

}  // namespace granary
