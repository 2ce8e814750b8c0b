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
    CHECK(library.labels().size() == 2);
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

TEST_CASE("neither a newer pack nor one that was changed here is replaced unasked") {
    const Scratch scratch;
    const auto version = [](int revision) {
        return "id: farm\nrevision: " + std::to_string(revision) + "\n" + pack_text("MG");
    };
    const auto install = [&](int revision) {
        return run_granary(scratch, {"install", scratch.write("a.yaml", version(revision))});
    };
    REQUIRE(install(2).status == 0);
    CHECK_CONTAINS(install(1).err, "revision 2");
    CHECK_CONTAINS(install(3).out, "old-packs");
    scratch.write("packs/farm.yaml", version(3) + "# my note\n");
    CHECK_CONTAINS(install(4).err, "changes made here");
    CHECK(read_file(scratch / "packs/farm.yaml") == version(3) + "# my note\n");
}

TEST_CASE("replacing a pack that is a link keeps its content, and leaves the file behind it alone") {
    const Scratch scratch;
    const std::string mine = "id: farm\n" + pack_text("M.G");
    scratch.write("work/farm.yaml", mine);
    make_folder(scratch / "packs");
    std::filesystem::create_symlink("../work/farm.yaml", scratch / "packs/farm.yaml");
    const auto done =
        Library(scratch.path()).install(*parse_pack(pack_text("MG"), "farm.yaml"), Library::OnClash::replace);
    CHECK(read_file(done.path) == pack_text("MG"));
    CHECK(read_file(scratch / "work/farm.yaml") == mine);
    CHECK(read_file(done.set_aside) == mine);
    CHECK_FALSE(std::filesystem::is_symlink(done.set_aside));
}

TEST_CASE("the same file makes no second copy, even where its id is taken") {
    const Scratch scratch;
    const Library library(scratch.path());
    const std::string id = GENERATE("campaign", "farm");
    library.install(*parse_pack(pack_text("G.M"), "farm.yaml"), Library::OnClash::refuse);
    const auto file = parse_pack("id: " + id + "\n" + pack_text("MG"), "a.yaml");
    const Path first = library.install(*file, Library::OnClash::keep_both).path;
    for (const auto on_clash : {Library::OnClash::refuse, Library::OnClash::keep_both})
        CHECK(library.install(*file, on_clash).path == first);
    CHECK(library.labels().size() == 2);
}

TEST_CASE("a pack's label is the same as that of the whole pack, wherever its fields stand") {
    const Scratch scratch;
    const std::string text =
        GENERATE("id: a\nname: B\nlevels:\n- map: MG", "id: a\nlevels:\n- map: MG\n# c\n\nname: B\n",
                 "levels: [\n  {map: MG}\n]\r\nid: a\r\nname: B", "{id: a, levels: [{map: MG}], name: B}",
                 "Look:\n```\nid: a\nname: B\nlevels:\n- map: MG\n```\n");
    const PackLabel label = read_label(scratch.write("x.yaml", text));
    CHECK(label.id == "a");
    CHECK(label.name == Text::plain("B"));
}

}  // namespace granary
