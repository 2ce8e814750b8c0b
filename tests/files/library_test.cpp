#include "game/files/library.hpp"

#include "tests/support/command.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/testing.hpp"

namespace granary {

TEST_CASE("a newer version takes a pack's place, and a different pack with its id replaces nothing unasked") {
    const Scratch scratch;
    const Library library(scratch.path());
    const auto install = [&](const std::string& text, const std::string& flag = "") {
        std::vector<std::string> arguments{"install", scratch.write("download.yaml", text)};
        if (!flag.empty()) arguments.push_back(flag);
        return run_granary(scratch, arguments);
    };
    const std::string first = "# hello\nid: farm\nauthor: Li\nlevels:\n- map: M.G\n";
    CHECK(install(first).status == 0);
    CHECK(read_file(scratch / "packs/farm.yaml") == first);
    CHECK_CONTAINS(install(first).out, "already");

    const std::string second = first + "- map: M..G\n";
    CHECK(install(second).status == 0);
    CHECK(read_file(scratch / "packs/farm.yaml") == second);
    CHECK(read_file(scratch / "old-packs/farm.yaml") == first);

    const std::string other = "id: farm\nauthor: Wu\nlevels:\n- map: G.M\n";
    const Ran refused = install(other);
    CHECK(refused.status == 2);
    CHECK_CONTAINS(refused.err, "--force");
    CHECK(read_file(scratch / "packs/farm.yaml") == second);
    CHECK(install(other, "--keep-both").status == 0);
    CHECK(read_pack(scratch / "packs/farm-2.yaml")->id() == "farm-2");
    CHECK(install(other, "--force").status == 0);
    CHECK(read_file(scratch / "packs/farm.yaml") == other);
    CHECK(library.entries().size() == 2);
}

TEST_CASE("no id decides a path outside the player's packs, or shares the campaign's progress") {
    const Scratch scratch;
    const Library library(scratch.path());
    const std::string id = GENERATE("../../escape", "/etc/escape", "..", ".hidden", "a/b", "{}%s%n", "campaign");
    const auto done =
        library.install(*parse_pack("id: '" + id + "'\n" + pack_text("MG"), "a.yaml"), Library::OnClash::refuse);
    CHECK(done.path.parent_path() == library.folder());
    CHECK_FALSE(done.path.filename().string().starts_with('.'));
    CHECK(read_pack(done.path)->id() == (id == "campaign" ? "campaign-2" : id));
}

TEST_CASE("a pack without an id keeps its file's name as one") {
    const Scratch scratch;
    const auto done =
        Library(scratch.path()).install(*parse_pack(pack_text("MG"), "My Farm.YML"), Library::OnClash::refuse);
    CHECK(read_pack(done.path)->id() == "My Farm");
}

}  // namespace granary
