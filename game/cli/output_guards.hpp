#pragma once

#include "game/cli/options.hpp"

// What a command asks of a file that it will write, before it does the work.
namespace granary {

/// Throws if the file is one that the command reads, under whatever name.
void require_no_input(const Options& options, const Path& output);
/// Throws if the name promises another kind of file.
void require_png_name(const Path& output);
/// Throws unless `-o` names a new file or, with `--force`, one that is no input.
void require_free_output(const Options& options);
/// Throws if a run could not be written there, or would replace its pack.
void require_recordable(const Path& record, const Path& pack);

}  // namespace granary
