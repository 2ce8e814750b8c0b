#include "game/campaign/wins.hpp"
#include "tests/support/command.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/testing.hpp"

namespace granary {

TEST_CASE("no output replaces an input, under any name, or takes a name that promises another format") {
    const Scratch scratch;
    const std::string pack = scratch.write("pack", pack_text("M.G"));
    const std::string run = scratch.write("run", "R20");
    const std::string maze = scratch.write("maze", "#S.E#");
    std::filesystem::create_symlink(pack, scratch / "link.png");
    for (const std::vector<std::string>& command :
         std::vector<std::vector<std::string>>{{"replay", pack, run, "--screenshot", pack},
                                               {"replay", pack, run, "--screenshot", run},
                                               {"export", pack, "--force", "-o", scratch / "link.png"},
                                               {"import", maze, "--force", "-o", maze},
                                               {"export", pack, "-o", scratch / "x.PDF"},
                                               {"replay", pack, run, "--screenshot", scratch / "x.jpg"}}) {
        CHECK(run_granary(scratch, command).status == 2);
    }
    CHECK(read_file(pack) == pack_text("M.G"));
    CHECK(read_file(run) == "R20");
    CHECK(read_file(maze) == "#S.E#");
    CHECK_FALSE(file_exists(scratch / "x.PDF"));
}

TEST_CASE("check warns of a par and a grain that no run can get, and of no others") {
    const Scratch scratch;
    const auto check = [&](const std::string& rows, const std::string& par) {
        return run_granary(scratch, {"check", scratch.write("a.yaml", pack_text(rows, "par: " + par + "\n"))});
    };
    const Ran sealed = check("M..G#*.", "0.49");
    CHECK(sealed.status == 0);
    CHECK_CONTAINS(sealed.err, "at least 0.5 s");
    CHECK_CONTAINS(sealed.err, "grain at (5, 0)");
    CHECK(check("*M..G", "0.5").err.empty());
}

TEST_CASE("an update keeps the records that still win, and names the levels that were reset") {
    const Scratch scratch;
    const auto version = [&](const std::string& levels) {
        return scratch.write("gift.yaml", "id: gift\nname: Gift\nauthor: Li\nlevels:\n" + levels);
    };
    const auto before =
        read_pack(version("- {map: M.G, time: 10}\n- {map: M..G, name: Long}\n- {map: G.M, time: 5}\n"));
    REQUIRE(run_granary(scratch, {"install", before->path}).status == 0);
    Progress(scratch.path()).add_win("gift", fingerprint(before->pack.levels[0]), {1, 20, "R20"});
    Progress(scratch.path()).add_win("gift", fingerprint(before->pack.levels[1]), {1, 30, "R30"});
    Progress(scratch.path()).add_assisted_win("gift", fingerprint(before->pack.levels[2]));

    const auto after =
        read_pack(version("- {map: G.M, time: 9}\n- {map: M...G, name: Long}\n- {map: M.G, time: 60}\n"));
    CHECK_CONTAINS(run_granary(scratch, {"install", after->path}).out, "no longer win them: 2 (Long)\n");
    const Progress progress(scratch.path());
    CHECK(progress.has_won("gift", fingerprint(after->pack.levels[0])));
    CHECK_FALSE(progress.has_won("gift", fingerprint(after->pack.levels[1])));
    const Record* const kept = progress.record("gift", fingerprint(after->pack.levels[2]));
    REQUIRE(kept != nullptr);
    CHECK(kept->recording == "R20");
    CHECK(kept->score > 1);
}

}  // namespace granary
