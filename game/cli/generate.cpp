#include "game/cli/commands.hpp"
#include "game/files/pack_writer.hpp"
#include "game/files/values.hpp"
#include "game/level/generator.hpp"
#include "game/level/limits.hpp"

namespace granary {

int run_generate(const Options& options, Console& console) {
    const auto generated_size = [](std::string_view text) { return read_size(text, limits::kLeastGeneratedSide); };
    const Size size = read_option("--size", options.size, generated_size).value_or(Size{});
    const Recipe recipe{
        size.width, size.height,
        read_option("--algorithm", options.algorithm, read_choice<Algorithm>).value_or(Algorithm::backtracker),
        read_option("--loops", options.loops, read_loops).value_or(Decimal{})};
    const Seed seed = read_option("--seed", options.seed, read_whole_number).value_or(console.surroundings.seed);
    require_free_output(options);

    Level level;
    level.name =
        Text::plain(console.strings("cli.generated-name", {{"size", size_text(size)}, {"seed", std::to_string(seed)}}));
    level.map = generate_maze(recipe, seed);
    console.deliver(options, write_pack({{}, {std::move(level)}}).bytes);
    return kExitYes;
}

}  // namespace granary
