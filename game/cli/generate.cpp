#include "game/cli/commands.hpp"
#include "game/cli/output_guards.hpp"
#include "game/files/pack_writer.hpp"
#include "game/files/values.hpp"
#include "game/level/generator.hpp"
#include "game/level/limit_messages.hpp"
#include "game/level/limits.hpp"
#include "game/solver/solve.hpp"
#include "game/solver/steps/puzzle_maker.hpp"

namespace granary {
namespace {

struct StepRange {
    int least;
    int most;
};

StepRange read_steps(std::string_view text) {
    const std::size_t dash = text.find('-');
    const StepRange range{read_count(text.substr(0, dash)),
                          read_count(dash == std::string_view::npos ? text : text.substr(dash + 1))};
    if (range.least < 1 || range.most < range.least) throw Failure("cli.steps-range", {{"value", excerpt(text)}});
    return range;
}

std::set<PuzzleKind> read_kinds(std::string_view text) {
    std::set<PuzzleKind> kinds;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(',', start), text.size());
        kinds.insert(read_choice<PuzzleKind>(text.substr(start, end - start)));
        start = end + 1;
    }
    return kinds;
}

std::size_t read_level_count(std::string_view text) {
    const auto count = static_cast<std::size_t>(read_count(text));
    if (count < 1 || count > limits::kLevels) throw Failure("cli.level-count", {{"limit", limits::kLevels}});
    return count;
}

bool read_is_corner(std::string_view text) {
    constexpr std::array places{"centre", "corner"};
    const std::string place = lower_case(trim(text));
    if (place != places[0] && place != places[1] && place != "center") throw no_such_choice(text, places);
    return place == places[1];
}

/// A square in which ways of that length are common.
Size size_for(StepRange steps, bool starts_in_corner) {
    const int tiles_a_step = starts_in_corner ? 4 : 5;
    int side = limits::kLeastGeneratedSide;
    while (side + 2 <= limits::kSide && std::int64_t{side} * side < std::int64_t{steps.least} * tiles_a_step) side += 2;
    return {side, side};
}

std::optional<Level> maze_of(Map map, std::optional<StepRange> steps, const Budget& budget) {
    Level level;
    level.map = std::move(map);
    if (!steps) return level;
    const auto way = shortest_way(*make_stage(level), budget);
    const bool fits = way && std::ssize(*way) >= steps->least && std::ssize(*way) <= steps->most;
    return fits ? std::optional(std::move(level)) : std::nullopt;
}

}  // namespace

int run_generate(const Options& options, Console& console) {
    constexpr Size usual_puzzle{9, 7};
    constexpr StepRange usual_steps{15, 40};
    const auto generated_size = [](std::string_view text) { return read_size(text, limits::kLeastGeneratedSide); };
    const auto kinds = read_option("--pieces", options.pieces, read_kinds);
    const auto steps = read_option("--steps", options.steps, read_steps);
    const bool starts_in_corner = read_option("--start", options.start, read_is_corner).value_or(false);
    if (!kinds && !options.size && !steps)
        throw Failure("cli.usage", {{"cause", console.strings("cli.required", {{"name", "--size"}})},
                                    {"command", "granary generate"}});
    if (kinds && (options.algorithm || options.loops || options.start)) throw Failure(Message{"cli.pieces-and-maze"});
    const Size size = read_option("--size", options.size, generated_size)
                          .value_or(kinds || !steps ? usual_puzzle : size_for(*steps, starts_in_corner));
    const Recipe recipe{
        size.width, size.height,
        read_option("--algorithm", options.algorithm, read_choice<Algorithm>).value_or(Algorithm::backtracker),
        read_option("--loops", options.loops, read_loops).value_or(Decimal{})};
    const std::size_t count = read_option("--count", options.count, read_level_count).value_or(1);
    Seed seed = read_option("--seed", options.seed, read_whole_number).value_or(console.surroundings.seed);
    if (static_cast<std::int64_t>(count) * size.width * size.height > limits::kPackTiles)
        throw Failure(too_many_tiles());
    require_free_output(options);

    const PuzzleOrder order{size.width, size.height, kinds.value_or(std::set<PuzzleKind>()),
                            steps.value_or(usual_steps).least, steps.value_or(usual_steps).most};
    Pack pack;
    std::set<std::string> made;
    for (Budget budget = console.start_budget(options, ""); pack.levels.size() < count; ++seed) {
        auto level = kinds ? make_puzzle(order, seed, budget)
                           : maze_of(starts_in_corner ? with_corner_start(generate_maze(recipe, seed))
                                                      : generate_maze(recipe, seed),
                                     steps, budget);
        if (level && (count == 1 || made.insert(fingerprint(*level)).second)) {
            level->name = Text::plain(console.english(kinds ? "cli.puzzle-name" : "cli.generated-name",
                                                      {{"size", size_text(size)}, {"seed", std::to_string(seed)}}));
            pack.levels.push_back(std::move(*level));
            budget = console.start_budget(options, "");
        } else if (!budget.allows(0)) {
            console.note(console.strings("cli.none-generated", {{"found", pack.levels.size()}, {"wanted", count}}));
            return kExitNo;
        }
    }
    console.deliver(options, write_pack(pack).bytes);
    return kExitYes;
}

}  // namespace granary
