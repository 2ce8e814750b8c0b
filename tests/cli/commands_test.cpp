#include "game/files/pack_reader.hpp"
#include "tests/support/command.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/testing.hpp"

namespace granary {

TEST_CASE("check, solve and replay print the documented JSON") {
    const Scratch scratch;
    const std::string pack = scratch.write("a.yaml", pack_text(kFirstSteps, "id: first-steps\nname: First Steps"));
    const std::string level =
        R"({"file":")" + pack +
        R"(","levels":[{"level":1,"id":"first-steps","name":"First Steps","view":"maze","width":11,)"
        R"("height":6,"time":30,"status":"winnable","ticks":90,"recording":"U20 R40 D30")";
    CHECK(run_granary(scratch, {"check", pack, "--json"}).out == level + "}]}\n");
    CHECK(run_granary(scratch, {"solve", pack, "--json"}).out == level + R"(,"steps":9,"route":"UURRRRDDD"}]})"
                                                                         "\n");

    const Ran won = run_granary(scratch, {"replay", pack, scratch.write("run.txt", "U20 R40 D30\r\n"), "--json"});
    CHECK(won.out == R"({"result":"won","ticks":90,"score":139,"x":9,"y":4})"
                     "\n");
    CHECK(won.status == 0);
    CHECK(run_granary(scratch, {"replay", pack, scratch.write("run.txt", "U20")}).status == 1);
}

TEST_CASE("a level that can't be won exits 1 with the reason") {
    const Scratch scratch;
    const Ran walled = run_granary(scratch, {"check", scratch.write("a.yaml", pack_text("M#G"))});
    CHECK(walled.status == 1);
    CHECK_CONTAINS(walled.out, "walls cut the mouse off");
    const Ran slow =
        run_granary(scratch, {"solve", scratch.write("a.yaml", pack_text("M.....G", "time: 1")), "--json"});
    CHECK(slow.status == 1);
    CHECK_CONTAINS(slow.out, R"("status":"unwinnable")");
    CHECK_CONTAINS(slow.out, R"("steps":6)");
}

TEST_CASE("a bad pack exits 2 with file, line, column, source and caret, and the next pack is still checked") {
    const Scratch scratch;
    const std::string bad = scratch.write("bad.yaml", pack_text("M$G"));
    const Ran ran = run_granary(scratch, {"check", bad, scratch.write("good.yaml", pack_text("MG"))});
    CHECK(ran.status == 2);
    CHECK_CONTAINS(ran.err, bad + ":3:8: error: unknown tile \"$\"; use one of");
    CHECK_CONTAINS(ran.err, "\n          M$G\n           ^\n");
    CHECK_CONTAINS(ran.out, "good.yaml: level 1: winnable");
}

TEST_CASE("bad usage exits 2 and names the cause") {
    const Scratch scratch;
    const std::string pack = scratch.write("a.yaml", pack_text("MG"));
    const auto refusal = [&](std::vector<std::string> arguments) {
        const Ran ran = run_granary(scratch, std::move(arguments));
        CHECK(ran.status == 2);
        return ran.err;
    };
    CHECK_CONTAINS(refusal({"chek"}), "neither a command nor a file");
    CHECK_CONTAINS(refusal({"check"}), "granary check --help");
    CHECK_CONTAINS(refusal({"check", scratch / "none.yaml"}), "No such file");
    CHECK_CONTAINS(refusal({"check", scratch.path()}), "Is a directory");
    CHECK_CONTAINS(refusal({"solve", pack, "--level", "2"}), "has no level \"2\"");
    CHECK_CONTAINS(refusal({"solve", pack, "--budget", "-1"}), "--budget");
    CHECK_CONTAINS(refusal({"generate", "--size", "4x9"}), "is not a size");
    CHECK_CONTAINS(refusal({"generate", "--size", "9x9", "-o", pack}), "--force");
    CHECK_CONTAINS(refusal({"replay", pack, scratch.write("run.txt", "R1\nX2")}), "run.txt:2:1: error");
    CHECK(read_file(pack) == pack_text("MG"));
}

TEST_CASE("--write-proofs adds a line and changes no other") {
    const Scratch scratch;
    const std::string text = "# Mine\n" + pack_text("M.G");
    const std::string pack = scratch.write("a.yaml", text);
    CHECK(run_granary(scratch, {"check", pack, "--write-proofs"}).status == 0);
    CHECK(read_file(pack) == text + "    proof: R20\n");
}

TEST_CASE("generate gives the same maze for the same seed") {
    const Scratch scratch;
    const auto generated = [&](const char* seed) {
        return parse_pack(run_granary(scratch, {"generate", "--size", "12x9", "--seed", seed}).out, "")
            ->pack.levels.at(0)
            .map;
    };
    CHECK(generated("5") == generated("005"));
    CHECK(generated("5") != generated("6"));
    CHECK(generated("5").width() == 12);
}

TEST_CASE("a pack's text can't steer the terminal") {
    const Scratch scratch;
    const std::string pack = scratch.write("a.yaml", pack_text("MG", R"(name: "\e[2J\x9b {number} %s")"));
    for (const Ran& ran : {run_granary(scratch, {"check", pack}), run_granary(scratch, {"check", pack, "--json"})}) {
        CHECK(ran.out.find_first_of("\x1b\x9b") == std::string::npos);
        CHECK_CONTAINS(ran.out, "{number} %s");
    }
}

TEST_CASE("--help, --version and --screenshot need no display") {
    const Scratch scratch;
    CHECK_CONTAINS(run_granary(scratch, {"--help"}).out, "generate");
    CHECK(run_granary(scratch, {"--version"}).out.starts_with("granary 0."));
    run_granary(scratch, {"replay", scratch.write("a.yaml", pack_text("M.G")), scratch.write("run.txt", "R5"),
                          "--screenshot", scratch / "a.png"});
    CHECK(read_file(scratch / "a.png").starts_with("\x89PNG"));
}

}  // namespace granary
