#pragma once

#include "game/cli/console.hpp"
#include "game/cli/options.hpp"

namespace granary {

/// Returns the exit status, or throws a Failure.
using Command = int (*)(const Options&, Console&);

int run_open(const Options& options, Console& console);
int run_play(const Options& options, Console& console);
int run_edit(const Options& options, Console& console);
int run_check(const Options& options, Console& console);
int run_solve(const Options& options, Console& console);
int run_paths(const Options& options, Console& console);
int run_replay(const Options& options, Console& console);
int run_mark(const Options& options, Console& console);
int run_generate(const Options& options, Console& console);
int run_import(const Options& options, Console& console);
int run_export(const Options& options, Console& console);
int run_share(const Options& options, Console& console);
int run_install(const Options& options, Console& console);

}  // namespace granary
