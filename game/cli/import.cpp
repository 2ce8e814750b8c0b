#include "game/files/import/import.hpp"

#include "game/cli/commands.hpp"
#include "game/cli/output_guards.hpp"
#include "game/files/import/sokoban.hpp"
#include "game/files/library.hpp"
#include "game/files/pack_writer.hpp"
#include "game/files/share_code.hpp"
#include "game/files/values.hpp"
#include "game/level/limit_messages.hpp"
#include "game/level/limits.hpp"
#include "game/view/greys.hpp"

namespace granary {
namespace {

Imported from_picture(const std::string& bytes, const Path& path, const Options& options, const ImportOptions& given) {
    const auto grey = read_option("--threshold", options.threshold, [](std::string_view text) {
        const int number = read_count(text);
        if (number > Threshold::kWhite)
            throw Failure("value.count", {{"value", excerpt(text)}, {"limit", Threshold::kWhite}});
        return number;
    });
    const Greys greys = greys_of(bytes);
    return import_picture(greys, {grey ? *grey : best_threshold(greys), options.wall == "light"}, path, given);
}

}  // namespace

int run_import(const Options& options, Console& console) {
    const ImportOptions given{read_option("--start", options.start, read_cell),
                              read_option("--goal", options.goal, read_cell), options.wall};
    require_free_output(options);
    Pack pack;
    std::int64_t tiles = 0;
    bool has_failed = false;
    SharedPackFile file;
    for (const std::string& path : options.files) {
        try {
            std::string bytes = has_code(path) ? path : read_given_file(path);
            const bool is_pack = has_pack_extension(path_from(path)) || looks_like_pack(SourceText(bytes));
            file = is_pack ? parse_pack(bytes, path_from(path)) : nullptr;
            auto read = is_pack        ? file->pack
                        : options.wall ? std::nullopt
                                       : read_sokoban(SourceText(bytes), path_from(path));
            if (!read) {
                Imported imported = is_picture(bytes) ? from_picture(bytes, path_from(path), options, given)
                                                      : import_maze(std::move(bytes), path_from(path), given);
                for (const Problem& warning : imported.warnings) console.report(path, warning);
                for (const Message& choice : imported.choices) console.note(path + ": " + console.strings.say(choice));
                read.emplace().levels.push_back(std::move(imported.level));
            }
            if (options.files.size() == 1) pack.details = read->details;
            if (pack.details.author.empty()) pack.details.author = read->details.author;
            for (Level& level : read->levels) {
                tiles += std::ssize(level.map.tiles());
                pack.details.format = std::max(pack.details.format, level.format);
                fit_to_join(level, pack);
                pack.levels.push_back(std::move(level));
            }
        } catch (const Failure& failure) {
            console.report(failure);
            has_failed = true;
        }
        if (tiles > limits::kPackTiles) throw Failure(too_many_tiles());
    }
    if (has_failed) return kExitFailure;
    set_format(pack, pack.details.format);
    // A pack by itself keeps its journey, its comments and the fields that this version doesn't know.
    const bool is_lone_pack = file && options.files.size() == 1;
    console.deliver(options, is_lone_pack ? std::string(file->source.text()) : write_pack(pack).bytes);
    return kExitYes;
}

}  // namespace granary
