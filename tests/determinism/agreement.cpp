// Prints what every platform must agree on: the pinned hashes, and what each level's proofs and the solver come to.
// The solver's time goes to stderr, for the benchmark.
//   granary_agreement PACK

#include <fmt/format.h>

#include <chrono>
#include <iostream>

#include "game/campaign/daily.hpp"
#include "game/solver/solve.hpp"
#include "game/solver/steps/puzzle_maker.hpp"
#include "game/world/replay.hpp"
#include "tests/determinism/long_run.hpp"

namespace {

using namespace granary;

bool print_hashes() {
    bool are_pinned = true;
    for (std::size_t i = 0; i < kPinnedHashes.size(); ++i) {
        const std::uint64_t hash = hash_of_long_run(kFormat1 + static_cast<Format>(i));
        std::cout << fmt::format("format {}: {:x}\n", i + 1, hash);
        are_pinned = are_pinned && hash == kPinnedHashes[i];
    }
    return are_pinned;
}

bool print_proofs(const Level& level) {
    bool all_win = true;
    for (const std::string& proof : {level.proof, level.grain_proof}) {
        if (proof.empty()) continue;
        const World end = replay(make_stage(level), parse_recording(proof), Budget::unlimited()).value();
        std::cout << fmt::format("{} {}: {} ticks, {} points\n", fingerprint(level), keyword(end.outcome), end.ticks,
                                 score_of(end).total());
        all_win = all_win && end.outcome == Outcome::won;
    }
    return all_win;
}

void print_solutions(const Pack& pack) {
    const auto start = std::chrono::steady_clock::now();
    std::string lines;
    for (const Level& level : pack.levels)
        lines +=
            recording_text(solve(make_stage(level), Budget::unlimited().at_most(kChecksForALevel)).recording) + '\n';
    std::cerr << std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() << " s to solve\n";
    std::cout << lines;
}

void print_puzzles() {
    for (int kind = 0; kind < std::ssize(keywords(PuzzleKind{})); ++kind) {
        const Level level =
            make_puzzle({7, 6, {static_cast<PuzzleKind>(kind)}, 14, 20}, 1, Budget::unlimited()).value();
        std::cout << all_tiles_text(level.map) << ' ' << level.proof << '\n';
    }
    const Pack daily = daily_pack(std::chrono::year(2027) / 1 / 1, Budget::unlimited()).value();
    for (const Level& level : daily.levels) std::cout << fingerprint(level) << ' ' << level.proof << '\n';
}

}  // namespace

int main(int argc, char* argv[]) {
    if (argc != 2) return 2;
    try {
        const SharedPackFile file = read_pack(path_from(argv[1]));
        bool agrees = print_hashes();
        for (const Level& level : file->pack.levels) agrees = print_proofs(level) && agrees;
        print_solutions(file->pack);
        print_puzzles();
        return agrees ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
