#include "game/files/pack_reader.hpp"
#include "tests/support/command.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/testing.hpp"

namespace granary {

TEST_CASE("mark reads an answer in every form that people write") {
    const Scratch scratch;
    const std::string pack = scratch.write("a.yaml", pack_text("M## .## ..G"));
    for (const char* const answer :
         {"DDRR", "d d r r\r\n", "D2 R2", "D2R2", "2d2R", "2(d)(2r)", "(d)2, r2", "↓↓→→", "下下右右",
          "down, down, right, right", "\xEF\xBB\xBF下2，右2", "(0,0) (0,1) (0,2) (1,2) (2,2)", "[[0, 2], [2, 2]]",
          "0,1 -> 0,2 -> 2,2", "（0，2）→（2，2）", "DDRRLL"}) {
        CAPTURE(answer);
        const Ran ran = run_granary(scratch, {"mark", pack, scratch.write("answer.txt", answer), "--json"});
        CHECK(ran.out == "{\"result\":\"won\",\"steps\":4,\"shortest\":4,\"x\":2,\"y\":2}\n");
        CHECK(ran.status == 0);
    }
}

TEST_CASE("mark says how an answer ends, and what is wrong with one that it can't read") {
    const Scratch scratch;
    const auto mark = [&](const char* rows, const char* answer) {
        return run_granary(
            scratch, {"mark", scratch.write("a.yaml", pack_text(rows)), scratch.write("b.txt", answer), "--json"});
    };
    CHECK(mark("M.#G", "RR").out == "{\"result\":\"blocked\",\"steps\":1,\"shortest\":null,\"x\":1,\"y\":0}\n");
    CHECK_CONTAINS(mark("M..G", "R").out, R"("result":"unfinished","steps":1,"shortest":3)");
    CHECK_CONTAINS(mark("G.M.T", "W").out, R"("result":"caught","steps":1,"shortest":2)");
    CHECK_CONTAINS(mark("M__.G", "1,0 2,0 3,0 4,0").out, R"("result":"won","steps":2)");
    CHECK_CONTAINS(mark(".M.G", "(0,1) (0,3)").out, R"("result":"won","steps":2)");
    CHECK_CONTAINS(mark("M. .G", "(1,1)").out, "blocked");
    CHECK(mark("M^CG", "RRR").status == 0);
    CHECK(mark("M..G", "R").status == 1);
    CHECK_CONTAINS(mark("M..G", "RRx").err, "b.txt:1:3");
    for (const char* const bad : {"1,0 2", "3(r", "r)", "2 r2", "99999(99999r)"}) CHECK(mark("M..G", bad).status == 2);
}

TEST_CASE("solve gives a puzzle's moves, and says that they are the fewest") {
    const Scratch scratch;
    const Ran ran = run_granary(scratch, {"solve", scratch.write("a.yaml", pack_text("GPM#p.T")), "--json"});
    CHECK_CONTAINS(ran.out, R"("steps":3,"route":"WLL","shortest":true)");
}

TEST_CASE("generate makes so many different puzzles, alike each time, or says that it found none") {
    const Scratch scratch;
    const std::vector<std::string> command{"generate", "--size",  "6x5", "--pieces", "tom", "--steps",
                                           "10-14",    "--count", "3",   "--seed",   "1"};
    const Ran ran = run_granary(scratch, command);
    const Pack pack = parse_pack(ran.out, "a.yaml")->pack;
    REQUIRE(pack.levels.size() == 3);
    CHECK(pack.levels[0].map != pack.levels[1].map);
    CHECK(run_granary(scratch, command).out == ran.out);
    CHECK(run_granary(scratch, {"check", scratch.write("a.yaml", ran.out)}).err.empty());

    const Ran none = run_granary(scratch, {"generate", "--size", "5x5", "--steps", "500-600", "--budget", "0.05"});
    CHECK(none.status == 1);
    CHECK_CONTAINS(none.err, "found 0 of 1");
    CHECK(run_granary(scratch, {"generate", "--pieces", "dogs"}).status == 2);
    CHECK(run_granary(scratch, {"generate", "--pieces", "tom", "--steps", "9-3"}).status == 2);
}

TEST_CASE("a Sokoban collection imports with its titles and author, and plays") {
    const Scratch scratch;
    const std::string text =
        "Title: Two rooms\r\nAuthor: 小鼠\r\n\r\n; First\r\n\r\n  ####\r\n###  #\r\n#@$ .#\r\n######\r\n\r\n"
        "#######\r\n#+-$-*#\r\n#_____#\r\n#######\r\nTitle: Second\r\n";
    const Ran ran = run_granary(scratch, {"import", scratch.write("rooms.sok", text)});
    const Pack pack = parse_pack(ran.out, "a.yaml")->pack;
    CHECK(pack.details.name.in("en") == "Two rooms");
    CHECK(pack.details.author.in("en") == "小鼠");
    REQUIRE(pack.levels.size() == 2);
    CHECK(pack.levels[0].name.in("en") == "First");
    CHECK(pack.levels[0].map == map_from("###### ###..# #MS.p# ######"));
    CHECK(pack.levels[1].name.in("en") == "Second");
    CHECK(run_granary(scratch,
                      {"mark", scratch.write("a.yaml", ran.out), "--level", "2", scratch.write("b.txt", "d3ru2L")})
              .status == 0);

    const Ran broken = run_granary(scratch, {"import", scratch.write("bad.sok", text + "\n#####\n#$ .#\n#####\n")});
    CHECK(broken.status == 2);
    CHECK_CONTAINS(broken.err, "bad.sok:17:1");
}

TEST_CASE("a format-1 pack keeps its own notes under the names of newer fields") {
    const Scratch scratch;
    const auto check = [&](const std::string& text) {
        return run_granary(scratch, {"check", scratch.write("a.yaml", text)});
    };
    CHECK(check("format: 1\n" + pack_text("MG", "goal: get home\nneed: patience\npar-moves: few\n")).status == 0);
    CHECK(check("format: 2\n" + pack_text("MG", "need: patience\n")).status == 2);
    CHECK_CONTAINS(check("format: 1\n" + pack_text("M*G", "need: {grain: 1}\n")).err, "format: 2");
    CHECK_CONTAINS(check(pack_text("MPG")).err, "has no plate p");
    CHECK_CONTAINS(check(pack_text("M.S.p", "goal: plates\npar-moves: 2\n")).err, "the shortest win has 3");
}

TEST_CASE("a side level with a par in moves is told that it counts none") {
    const Scratch scratch;
    const std::string text = pack_text("M...G #####", "view: side\npar-moves: 1\n");
    CHECK_CONTAINS(run_granary(scratch, {"check", scratch.write("a.yaml", text)}).err, "counts moves");
}

TEST_CASE("import merges packs, in the format that holds them all") {
    const Scratch scratch;
    const auto ran = run_granary(scratch, {"import", scratch.write("a.yaml", pack_text("M.G", "id: one")),
                                           scratch.write("b.yaml", pack_text("MSG", "id: one\npar-moves: 2"))});
    const Pack pack = parse_pack(ran.out, "both.yaml")->pack;
    CHECK(pack.details.format == kFormat2);
    CHECK(level_id(pack, 0) + level_id(pack, 1) == "one2");
    CHECK(pack.levels[1].par_moves == 2);
}

}  // namespace granary
