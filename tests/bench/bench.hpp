#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <vector>

#include "game/files/disk.hpp"

// Each benchmark's label gives the figure to reach.
namespace granary::bench {

void add_route_benchmarks(const std::vector<Path>& mazes);
void add_editor_benchmarks();
void add_reader_benchmarks();
void add_world_benchmarks();
void add_cancelling_benchmarks();
void add_frame_benchmarks();
void add_puzzle_benchmarks();
void add_side_benchmarks();

template <class Run>
void add(const std::string& name, const std::string& reach, const Run& run, int iterations = 1) {
    const auto labelled = [reach, run](benchmark::State& state) {
        run(state);
        state.SetLabel("reach: " + reach);
    };
    benchmark::RegisterBenchmark(name.c_str(), labelled)
        ->Unit(benchmark::kMillisecond)
        ->UseRealTime()
        ->Iterations(iterations);
}

template <class Work>
double seconds_of(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

inline void note_times(benchmark::State& state, std::vector<double> seconds) {
    std::sort(seconds.begin(), seconds.end());
    state.counters["median ms"] = 1000 * seconds[seconds.size() / 2];
    state.counters["worst ms"] = 1000 * seconds.back();
}

struct Process {
    int status = 0;
    double seconds = 0;
    double peak_mebibytes = 0;
};

/// Runs the built game under a memory cap of 1 GiB, with its output thrown away.
Process run_program(const std::vector<std::string>& arguments);

}  // namespace granary::bench
