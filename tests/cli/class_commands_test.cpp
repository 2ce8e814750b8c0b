#include <boost/property_tree/xml_parser.hpp>
#include <nlohmann/json.hpp>

#include <set>
#include <sstream>

#include "game/campaign/friends.hpp"
#include "game/files/share_code.hpp"
#include "tests/support/command.hpp"
#include "tests/support/testing.hpp"
#include "tests/support/unhurried.hpp"

namespace granary {
namespace {

constexpr const char* kHook = R"(id: hook
levels:
  - name: <script>&"x"
    map: |
      #####
      #M..#
      #.#.#
      #.#G#
      #####
  - map: G.M
)";

std::size_t occurrences(const std::string& text, const std::string& part) {
    std::size_t count = 0;
    for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
    return count;
}

}  // namespace

TEST_CASE("a 13x11 puzzle with its proof is a link of under 500 characters, which every command reads") {
    const Scratch scratch;
    const std::string pack = scratch / "puzzle.yaml";
    REQUIRE(run_granary(scratch, {"generate", "--pieces", "tom", "--size", "13x11", "--steps", "40-50", "--seed", "1",
                                  "--budget", "600", "-o", pack})
                .status == 0);
    const std::string link = run_granary(scratch, {"share", pack, "--site", "example.org/granary/"}).out;
    CHECK(link.starts_with("https://example.org/granary/#GRANARY:"));
    CHECK(link.size() < 500);
    CHECK(parse_pack(link, "a")->pack.levels == read_pack(pack)->pack.levels);
    for (const std::string& given : {link, scratch.write("chat.txt", "Look!\n" + link + "Good luck")}) {
        for (const char* const command : {"check", "solve", "import", "share", "install"})
            CHECK(run_granary(scratch, {command, given}).status == 0);
    }
    CHECK(read_file(scratch / "packs/puzzle.yaml").starts_with("format: 2\nid: puzzle\n"));
    CHECK(Library(scratch.path()).labels().size() == 1);
}

TEST_CASE("a run for an installed level joins its table, is checked by replay, and replaces nothing") {
    const Scratch scratch;
    const std::string pack = scratch.write("hook.yaml", kHook);
    run_granary(scratch, {"install", pack});
    const auto challenge = [&](const char* name, const char* keys) {
        return run_granary(scratch,
                           {"share", pack, "--level", "1", "--run", scratch.write("run.txt", keys), "--by", name});
    };
    CHECK(challenge("Ann", "R20").status == 1);
    for (const auto& [name, keys] : {std::pair{"Ann", "R30 D20"}, {"{by}\t小明", "R20 D20"}, {"Ann", "R50 D20"}})
        CHECK(run_granary(scratch, {"install", challenge(name, keys).out}).out ==
              "1 run joined its level's table of times.\n");
    std::string forged = kHook;
    forged.insert(forged.find("  - map: G.M"), "    runs: [{by: Eve, recording: R1, ticks: 1}]\n");
    CHECK(run_granary(scratch, {"install", scratch.write("forged.yaml", forged)}).err.find("left out: Eve") !=
          std::string::npos);

    const Level level = read_pack(pack)->pack.levels[0];
    const std::vector<FriendRun> table = table_of(Progress(scratch.path()), level, *make_stage(level));
    REQUIRE(table.size() == 2);
    CHECK(std::pair(table[0].by, table[0].ticks) == std::pair(std::string("{by} 小明"), 40));
    CHECK(std::pair(table[1].by, table[1].ticks) == std::pair(std::string("Ann"), 50));
    CHECK(Library(scratch.path()).labels().size() == 1);
    CHECK(read_file(scratch / "packs/hook.yaml") == kHook);
}

TEST_CASE("thirty different mazes of like length are made, from the centre or the corner") {
    const Scratch scratch;
    const std::string start = GENERATE("centre", "corner");
    const Ran made = run_granary(scratch, {"generate", "--count", "30", "--steps", "40-44", "--start", start});
    std::set<std::string> different;
    for (const SharedPackFile file = parse_pack(made.out, "a"); const Level& level : file->pack.levels) {
        const SharedStage stage = make_stage(level);
        const std::size_t steps = solve(stage).way.value().size();
        CHECK((steps >= 40 && steps <= 44));
        CHECK(stage->start == (start == "corner" ? Cell{1, 1} : Cell{level.width() / 2, level.height() / 2}));
        different.insert(fingerprint(level));
    }
    CHECK(different.size() == 30);
}

TEST_CASE("sheets have a page and an answer for each level, and an author's text stays text") {
    const Scratch scratch;
    const std::string pack = scratch.write("hook.yaml", kHook);
    REQUIRE(run_granary(scratch, {"export", pack, "--sheet", "-o", scratch / "a.html"}).status == 0);
    const std::string html = read_file(scratch / "a.html");
    CHECK(occurrences(html, "<svg") == 4);
    CHECK(occurrences(html, "<script") == 0);
    CHECK(occurrences(html, "1. &lt;script&gt;&amp;&quot;x&quot;") == 2);
    CHECK(html.find("4 moves: RRDD") > html.find("<h1>Answers"));

    REQUIRE(run_granary(scratch, {"export", pack, "--sheet", "-o", scratch / "a.svg"}).status == 0);
    std::istringstream svg(read_file(scratch / "a.svg"));
    boost::property_tree::ptree tree;
    boost::property_tree::read_xml(svg, tree);
    CHECK(tree.get<std::string>("svg.text") == "1. <script>&\"x\"");
    CHECK(occurrences(svg.str(), "RRDD") == 0);
    CHECK(run_granary(scratch, {"export", pack, "--sheet", "-o", scratch / "a.pdf"}).status == 2);
}

TEST_CASE("a sheet shows the plate that a sack starts on") {
    const Scratch scratch;
    const std::string pack = scratch.write("a.yaml", "levels: [{map: M.PG.p, objects: [{at: [5, 0], kind: sack}]}]");
    REQUIRE(run_granary(scratch, {"export", pack, "--sheet", "-o", scratch / "a.svg"}).status == 0);
    const std::string svg = read_file(scratch / "a.svg");
    CHECK(occurrences(svg, ">S</text>") == 1);
    CHECK(occurrences(svg, ">p</text>") == 1);
    CHECK(occurrences(svg, " · p ") == 1);
}

TEST_CASE("mark takes an answer as students write it") {
    const Scratch scratch;
    const auto [answer, flags] = GENERATE(table<std::string, std::string>({
        {"Answer 1: R→R→D→D", ""},
        {"答案：先向右走两步，再向下走2步。", ""},
        {"ＲＲＤＤ", ""},
        {"2 right, then 2 down", ""},
        {"R x2 D x2", ""},
        {"➡️➡️⬇️⬇️", ""},
        {"→→↓↓", ""},
        {"3. RRDD", ""},
        {"1) right\n2) right\n3) down 2", ""},
        {"Name: Ru\r\n学号：2024001\r\n答案：RRDD", ""},
        {"R➡️R➡️D➡️D", ""},
        {"→→DD", ""},
        {"start (1,1) -> (3,1) -> (3,3) end", ""},
        {"（2，2）→（4，2）→（4，4）", "--from-one"},
        {"(1,1) (1,3) (3,3)", "--rows-first"},
    }));
    std::vector<std::string> arguments{"mark", scratch.write("hook.yaml", kHook), scratch.write("a.txt", answer)};
    if (!flags.empty()) arguments.push_back(flags);
    CAPTURE(answer);
    CHECK(run_granary(scratch, arguments).out == "won in 4 moves; the shortest win has 4\n");
}

TEST_CASE("a number that may be no count is an error, and Chinese counts go past nine") {
    const Scratch scratch;
    const std::string pack = scratch.write("lane.yaml", "levels: [{map: M...........G}]");
    const auto mark = [&](const char* answer) {
        return run_granary(scratch, {"mark", pack, scratch.write("a.txt", answer)});
    };
    for (const char* answer : {"RR (2 steps)", "12 RRD", "RRD 3", "R, R, D, 2 R, D", "RRRR\n4"}) {
        CAPTURE(answer);
        CHECK(mark(answer).err.find("which move this number counts") != std::string::npos);
    }
    CHECK(mark("向右走十二步").out.starts_with("won in 12 moves"));
    CHECK(mark("右十 右二").out.starts_with("won in 12 moves"));
}

TEST_CASE("mark names the first wrong step, in the class's own notation") {
    const Scratch scratch;
    const std::string pack = scratch.write("hook.yaml", kHook);
    const auto mark = [&](const char* answer, const char* flag) {
        return run_granary(scratch, {"mark", pack, scratch.write("a.txt", answer), "--rows-first", flag}).out;
    };
    CHECK(mark("DRRD", "--from-one")
              .starts_with("blocked at 3,2 after 1 move; move 2 (R, from 3,2 to 3,3) can't be made"));
    CHECK(mark("(2,2) (2,3) (3,4)", "--from-one").find("move 2 jumps from 2,3 to 3,4") != std::string::npos);
}

TEST_CASE("import keeps a lone pack's journey, and takes no title for a code") {
    const Scratch scratch;
    const std::string pack = "journey: {open: 1}\nlevels: [{map: M..G}]\n";
    CHECK(run_granary(scratch, {"import", scratch.write("a.yaml", pack)}).out == pack);
    const std::string room = "Title: GRANARY: first room\n#####\n#@$.#\n#####\n";
    CHECK(run_granary(scratch, {"import", scratch.write("a.sok", room)}).status == 0);
}

TEST_CASE("a trace gives the order of a search's visits, by the chosen order of neighbours") {
    const Scratch scratch;
    const std::string pack = scratch.write("hook.yaml", kHook);
    const auto trace = [&](const char* search, const char* order) {
        const Ran ran =
            run_granary(scratch, {"solve", pack, "--level", "1", "--trace", search, "--order", order, "--json"});
        return nlohmann::json::parse(ran.out)["levels"][0]["trace"].dump();
    };
    CHECK(trace("dfs", "RDLU") == "[[1,1],[2,1],[3,1],[3,2],[3,3]]");
    CHECK(trace("dfs", "dlur") == "[[1,1],[1,2],[1,3],[2,1],[3,1],[3,2],[3,3]]");
    CHECK(trace("bfs", "RDLU") == "[[1,1],[2,1],[1,2],[3,1],[1,3],[3,2],[3,3]]");
    CHECK(trace("astar", "RDLU") == "[[1,1],[2,1],[3,1],[3,2],[3,3]]");
    CHECK(trace("astar", "DRLU") == "[[1,1],[1,2],[1,3],[2,1],[3,1],[3,2],[3,3]]");
    CHECK(run_granary(scratch, {"solve", pack, "--trace", "bfs", "--order", "RRDD"}).status == 2);
}

TEST_CASE("the command line speaks Chinese, and its JSON, packs and exit status stay as they are") {
    const Scratch scratch;
    const std::string pack = scratch.write("shut.yaml", "levels: [{map: M#G}]");
    const Ran spoken = run_granary(scratch, {"check", pack, "--language", "zh"});
    CHECK(spoken.out.find("无法通关") != std::string::npos);
    CHECK(spoken.status == 1);
    for (std::vector<std::string> arguments :
         {std::vector<std::string>{"check", pack, "--json"}, {"generate", "--size", "9x9", "--seed", "1"}}) {
        const std::string english = run_granary(scratch, arguments).out;
        arguments.insert(arguments.begin(), "--language=zh");
        CHECK(run_granary(scratch, arguments).out == english);
    }
    CHECK(run_granary(scratch, {"solve", pack, "extra", "--language", "zh"}).err.find("多余的参数：extra") !=
          std::string::npos);
    CHECK(run_granary(scratch, {"check", pack, "--language", "fr"}).status == 2);
}

}  // namespace granary
