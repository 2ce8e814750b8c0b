#include "game/files/import/import.hpp"

#include "game/cli/commands.hpp"
#include "game/files/pack_writer.hpp"
#include "game/files/values.hpp"
#include "game/level/limits.hpp"

namespace granary {

int run_import(const Options& options, Console& console) {
    const ImportOptions given{read_option("--start", options.start, read_cell),
                              read_option("--goal", options.goal, read_cell), options.wall};
    require_free_output(options);
    Pack pack;
    std::int64_t tiles = 0;
    bool has_failed = false;
    for (const std::string& path : options.files) {
        try {
            Imported imported =
                import_maze(path == "-" ? read_standard_input() : read_file(path_from(path)), path_from(path), given);
            for (const Problem& warning : imported.warnings) console.report(path, warning);
            for (const Message& choice : imported.choices) console.note(path + ": " + console.strings.say(choice));
            tiles += std::ssize(imported.level.map.tiles());
            pack.levels.push_back(std::move(imported.level));
        } catch (const Failure& failure) {
            console.report(failure);
            has_failed = true;
        }
        if (tiles > limits::kPackTiles) throw Failure("pack.too-many-tiles", {{"limit", limits::kPackTiles}});
    }
    if (has_failed) return kExitFailure;
    console.deliver(options, write_pack(pack).bytes);
    return kExitYes;
}

}  // namespace granary
