#include <cstring>
#include <ctime>

#include "tests/bench/bench.hpp"
#include "tests/support/player.hpp"
#include "tests/support/scratch.hpp"

namespace granary::bench {
namespace {

std::string repeated(const std::string& piece, std::size_t times) {
    std::string text;
    while (times-- > 0) text += piece;
    return text;
}

std::string pack_of(std::size_t levels, std::size_t side) {
    const std::string row = "    " + std::string(side, '.') + "\n";
    return "levels:\n" + repeated("- map: |\n    MG" + row.substr(6) + repeated(row, side - 1), levels);
}

Process run_on(const std::string& command, std::string (*make)()) {
    const Scratch scratch;
    const std::string file = scratch.write("a.yaml", make());
    return run_program({command, file});
}

void add_growth(const std::string& name, std::string (*small)(), std::string (*large)()) {
    add("check/" + name, "at most 10 times", [small, large](benchmark::State& state) {
        while (state.KeepRunning()) {
            const Process one = run_on("check", small);
            const Process ten = run_on("check", large);
            if (one.status != 0 || ten.status != 0) state.SkipWithError("a pack was refused");
            state.counters = {{"times the time", ten.seconds / one.seconds},
                              {"times the memory", ten.peak_mebibytes / one.peak_mebibytes}};
        }
    });
}

void add_refusal(const std::string& command, const std::string& name, std::string (*make)()) {
    add(command + "/refuse " + name, "5 s, 1 GiB", [command, make](benchmark::State& state) {
        while (state.KeepRunning()) {
            const Process ran = run_on(command, make);
            if (ran.status != 2) state.SkipWithError("it was not refused");
            state.counters = {{"seconds", ran.seconds}, {"MiB", ran.peak_mebibytes}};
        }
    });
}

/// Each is as large as the campaign.
void with_500_packs(benchmark::State& state) {
    const Scratch scratch;
    const auto campaign = read_pack(Resources::find().packs() / "campaign.yaml");
    std::string text = campaign->bytes();
    text.erase(text.find("id: campaign\n"), std::strlen("id: campaign\n"));
    for (int pack = 0; pack < 500; ++pack) scratch.write("granary/packs/" + std::to_string(pack) + ".yaml", text);
    SDL_setenv("XDG_DATA_HOME", scratch.path().c_str(), 1);
    const Process install = run_program({"install", scratch.write("new.yaml", text)});
    if (install.status != 0) state.SkipWithError("it was not installed");
    Player player(scratch / "granary");
    const std::clock_t start = std::clock();
    while (state.KeepRunning()) {
        player.click("packs");
        player.app().draw();
        player.settle();
    }
    state.counters = {{"install, s", install.seconds},
                      {"install, MiB", install.peak_mebibytes},
                      {"screen, CPU s", static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC}};
}

}  // namespace

void add_reader_benchmarks() {
    add_growth("5,000 levels against 500", [] { return pack_of(500, 40); }, [] { return pack_of(5000, 40); });
    add_growth("42 million tiles against 4.2", [] { return pack_of(1, 2048); }, [] { return pack_of(10, 2048); });
    add("packs/500 installed", "0.3 s, 80 MB", with_500_packs);
    add_refusal("check", "65 MiB", [] { return std::string(65U << 20U, '#'); });
    add_refusal("check", "a 60 MB list", [] { return "levels: [" + repeated("1,", 30'000'000); });
    add_refusal("check", "60 MB of brackets", [] { return std::string(60'000'000, '['); });
    add_refusal("check", "6 million levels", [] { return "levels:\n" + repeated("- map: MG\n", 6'000'000); });
    add_refusal("check", "a 7,000x7,000 map", [] { return pack_of(1, 7000); });
    add_refusal("import", "a 5,000x5,000 grid", [] { return repeated(repeated("1,", 5000) + "\n", 5000); });
}

}  // namespace granary::bench
