#include "game/cli/output_guards.hpp"

#include <algorithm>

namespace granary {

void require_no_input(const Options& options, const Path& output) {
    std::error_code ignored;
    std::vector<std::string> inputs = options.files;
    inputs.insert(inputs.end(), {options.pack, options.recording});
    for (const std::string& input : inputs) {
        if (std::filesystem::is_regular_file(output, ignored) &&
            std::filesystem::equivalent(output, path_from(input), ignored))
            throw Failure("cli.output-is-input", {{"file", output.string()}});
    }
}

void require_png_name(const Path& output) {
    constexpr auto other_kinds = std::to_array<std::string_view>(
        {".pdf", ".svg",  ".eps",  ".ps",  ".jpg",  ".jpeg", ".gif", ".bmp", ".webp", ".tif", ".tiff",
         ".ico", ".avif", ".yaml", ".yml", ".json", ".txt",  ".rec", ".csv", ".html", ".doc", ".docx"});
    if (std::find(other_kinds.begin(), other_kinds.end(), lower_case(output.extension().string())) != other_kinds.end())
        throw Failure("cli.not-png", {{"file", output.string()}});
}

void require_free_output(const Options& options) {
    if (options.output) require_no_input(options, path_from(*options.output));
    std::error_code ignored;
    if (!options.output || options.force || std::filesystem::is_other(path_from(*options.output), ignored)) return;
    if (file_exists(path_from(*options.output))) throw Failure("cli.exists", {{"file", *options.output}});
}

void require_recordable(const Path& record, const Path& pack) {
    std::error_code error;
    if (std::filesystem::equivalent(record, pack, error))
        throw Failure("cli.record-over-pack", {{"file", record.string()}});
    if (std::filesystem::is_directory(record, error)) {
        error = std::make_error_code(std::errc::is_a_directory);
    } else if (std::filesystem::is_directory(std::filesystem::absolute(record).parent_path(), error)) {
        return;
    }
    throw Failure("file.cannot-write", {{"file", record.string()}, {"cause", error.message()}});
}

}  // namespace granary
