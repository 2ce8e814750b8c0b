#include <SDL.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstring>

#include "tests/bench/bench.hpp"

namespace granary::bench {

Process run_program(const std::vector<std::string>& arguments) {
    const std::string program = (std::filesystem::canonical("/proc/self/exe").parent_path() / "granary").string();
    std::vector<char*> words{const_cast<char*>(program.c_str())};
    for (const std::string& argument : arguments) words.push_back(const_cast<char*>(argument.c_str()));
    words.push_back(nullptr);

    int status = 0;
    rusage usage{};
    const double seconds = seconds_of([&] {
        const pid_t child = fork();
        if (child == 0) {
            const rlimit cap{1U << 30U, 1U << 30U};
            setrlimit(RLIMIT_AS, &cap);
            for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) dup2(open("/dev/null", O_WRONLY), stream);
            execv(words[0], words.data());
            _exit(127);
        }
        wait4(child, &status, 0, &usage);
    });
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, seconds, static_cast<double>(usage.ru_maxrss) / 1024};
}

}  // namespace granary::bench

/// Arguments that are not Google Benchmark's own are maze files to count as well.
int main(int argc, char* argv[]) {
    SDL_setenv("SDL_RENDER_DRIVER", "software", 1);
    SDL_setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", 1);
    benchmark::Initialize(&argc, argv);
    // A child's peak memory starts from its parent's, so those that run the program come first.
    granary::bench::add_route_benchmarks({argv + 1, argv + argc});
    granary::bench::add_reader_benchmarks();
    granary::bench::add_editor_benchmarks();
    granary::bench::add_world_benchmarks();
    granary::bench::add_cancelling_benchmarks();
    granary::bench::add_frame_benchmarks();
    granary::bench::add_puzzle_benchmarks();
    granary::bench::add_side_benchmarks();
    benchmark::RunSpecifiedBenchmarks();
}
