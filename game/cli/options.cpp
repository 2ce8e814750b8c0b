#include "game/cli/options.hpp"

#include <numeric>

#include "game/files/share_code.hpp"
#include "game/level/stage.hpp"
#include "game/level/words.hpp"

namespace granary {

std::optional<Notation> chosen_notation(const Options& options) {
    if (!options.is_row_first && !options.is_from_one) return std::nullopt;
    return Notation{options.is_row_first, options.is_from_one};
}

std::string read_given_file(const std::string& argument) {
    return argument == "-" ? read_standard_input() : read_file(path_from(argument));
}

SharedPackFile read_given_pack(const std::string& argument) {
    if (has_code(argument)) return parse_pack(argument, "code");
    return parse_pack(read_given_file(argument), path_from(argument));
}

Recording read_recording(const std::string& path) {
    const SourceText source(read_given_file(path));
    if (const auto bad = source.first_bad_byte()) throw BadFile::at(path, source, *bad, {"file.not-utf8"});
    try {
        return parse_recording(source.text());
    } catch (const BadRecording& bad) {
        throw BadFile::at(path, source, bad.offset(), bad.message());
    }
}

std::size_t chosen_level(const Options& options, const PackFile& file) {
    if (!options.level) return 0;
    if (const auto found = find_level(file.pack, *options.level)) return *found;
    throw Failure(
        "cli.no-such-level",
        {{"level", excerpt(*options.level)}, {"file", file.path.string()}, {"count", file.pack.levels.size()}});
}

std::vector<std::size_t> chosen_levels(const Options& options, const PackFile& file) {
    std::vector<std::size_t> levels(options.level ? 1 : file.pack.levels.size());
    std::iota(levels.begin(), levels.end(), chosen_level(options, file));
    return levels;
}

void require_playable(const PackFile& file, std::size_t level) {
    if (auto reason = unplayable_reason(file.pack.levels[level])) {
        throw BadFile(file.path.string(), {file.problem_at(level, "map", Severity::error, std::move(*reason))});
    }
}

}  // namespace granary
