#include "game/campaign/daily.hpp"

#include <fmt/format.h>

#include <ctime>

#include "engine/core/random.hpp"
#include "game/level/generator.hpp"
#include "game/solver/grain_tour.hpp"
#include "game/solver/solve.hpp"
#include "game/solver/steps/puzzle_maker.hpp"
#include "game/world/replay.hpp"

namespace granary {
namespace {

// Counted in checks, so that every machine gives up on the same tries.
constexpr std::int64_t kChecksForAMaze = 1'000;
constexpr std::int64_t kChecksForAPuzzle = 2 * kChecksForALevel;

std::string daily_level_id(Day day, int index) { return fmt::format("{}-{}", day_text(day), index + 1); }

void scatter(Map& map, Tile tile, int count, std::vector<Cell> places, engine::Random& random) {
    for (; count > 0 && !places.empty(); --count) {
        const auto place = places.begin() + random.below(static_cast<int>(places.size()));
        map[*place] = tile;
        places.erase(place);
    }
}

/// Out of the first sight of the mouse, in a corridor long enough to walk.
std::vector<Cell> places_for_cats(const Map& map) {
    const Cell mouse = find_first(map, Tile::mouse).value();
    std::vector<Cell> places = find_all(map, Tile::road);
    std::erase_if(places, [&](Cell cell) {
        const auto is_road = [&](int x) { return !is_wall(map, {x, cell.y}); };
        return cell.y == mouse.y || engine::grid_length(cell - mouse) < rules::kCatSight ||
               !(is_road(cell.x - 1) && is_road(cell.x + 1) && is_road(cell.x + 2) && is_road(cell.x + 3));
    });
    return places;
}

/// Nothing if it is dull, or not shown to be fair.
std::optional<Level> try_maze(int cats, engine::Random& random, const Budget& budget) {
    constexpr int grain = 6;
    constexpr std::size_t least_steps = 36;
    constexpr int percent_for_par = 130;
    constexpr Decimal few_loops{Decimal::kOne / 20};
    constexpr Decimal loops_to_dodge_cats{Decimal::kOne / 6};
    Level level;
    level.format = kFormat2;
    level.theme = cats == 0 ? Theme::hedge : Theme::wheat;
    // From corner to corner, since the loops make the way from the centre short.
    level.map = with_corner_start(generate_maze({.loops = cats == 0 ? few_loops : loops_to_dodge_cats}, random.next()));
    const std::optional<Route> way = shortest_way(*make_stage(level), budget);
    if (!way || way->size() < least_steps) return std::nullopt;
    scatter(level.map, Tile::cat, cats, places_for_cats(level.map), random);
    scatter(level.map, Tile::grain, grain, find_all(level.map, Tile::road), random);

    const SharedStage stage = make_stage(level);
    const Verdict verdict = solve(stage, budget);
    const bool cats_matter = verdict.ticks > std::ssize(*way) * rules::kMazeTicksPerTile;
    if (verdict.status != Status::winnable || (cats > 0 && !cats_matter)) return std::nullopt;
    const std::optional<Recording> tour = win_with_all_grain(stage, budget).win;
    const std::optional<World> gleaned = tour ? replay(stage, *tour, budget) : std::nullopt;
    if (!gleaned) return std::nullopt;
    const auto with_room = [](int ticks) { return 1 + (ticks * percent_for_par / (100 * rules::kTicksPerSecond)); };
    level.par = Decimal{(with_room(verdict.ticks) + cats) * Decimal::kOne};
    level.seconds = std::max(2 * (with_room(verdict.ticks) + cats), with_room(gleaned->ticks) + (2 * cats));
    level.proof = recording_text(verdict.recording);
    level.grain_proof = recording_text(*tour);
    return level;
}

std::optional<Level> try_puzzle(int number, engine::Random& random, const Budget& budget) {
    using enum PuzzleKind;
    struct Kind {
        std::set<PuzzleKind> pieces;
        Theme theme;
    };
    const std::array<std::array<Kind, 2>, 3> kinds{{{{{{plates}, Theme::barn}, {{ice}, Theme::winter}}},
                                                    {{{{tom}, Theme::hedge}, {{levers, boards}, Theme::mill}}},
                                                    {{{{tom, plates}, Theme::cellar}, {{tom, ice}, Theme::winter}}}}};
    constexpr Cell size{9, 7};
    constexpr int least_moves = 14;
    constexpr int more_each_time = 6;
    const Kind& kind = kinds[static_cast<std::size_t>(number)][random.next() % 2];
    const int moves = least_moves + (number * more_each_time);
    auto level = make_puzzle({size.x, size.y, kind.pieces, moves, moves + more_each_time}, random.next(), budget);
    if (level) level->theme = kind.theme;
    return level;
}

}  // namespace

Day today() {
    constexpr int first_year = 1900;
    const std::time_t now = std::time(nullptr);
    const std::tm* const local = std::localtime(&now);
    return std::chrono::year(first_year + local->tm_year) / (local->tm_mon + 1) / local->tm_mday;
}

std::string day_text(Day day) {
    const std::chrono::year_month_day date(day);
    return fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                       static_cast<unsigned>(date.day()));
}

std::optional<Pack> daily_pack(Day day, const Budget& budget) {
    constexpr int mazes = 2;
    constexpr int cats = 3;
    Pack pack;
    pack.details.id = kDailyId;
    pack.details.format = kFormat2;
    for (int index = 0; index < kDailyLevels; ++index) {
        engine::Random random(engine::Hash().add(daily_level_id(day, index)).value());
        std::optional<Level> level;
        while (!level) {
            if (!budget.allows(Budget::kAllDone * index / kDailyLevels)) return std::nullopt;
            level = index < mazes ? try_maze(index * cats, random, budget.at_most(kChecksForAMaze))
                                  : try_puzzle(index - mazes, random, budget.at_most(kChecksForAPuzzle));
        }
        level->id = daily_level_id(day, index);
        pack.levels.push_back(std::move(*level));
    }
    return pack;
}

int streak_on(Day day, const Progress& progress) {
    const auto is_done = [&progress](Day on) {
        for (int index = 0; index < kDailyLevels; ++index) {
            if (!progress.has_won(kDailyId, "", daily_level_id(on, index))) return false;
        }
        return true;
    };
    int streak = is_done(day) ? 1 : 0;
    for (day -= std::chrono::days(1); is_done(day); day -= std::chrono::days(1)) ++streak;
    return streak;
}

}  // namespace granary
