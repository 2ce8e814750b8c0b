#include "game/files/progress.hpp"

#include "tests/support/scratch.hpp"
#include "tests/support/testing.hpp"

namespace granary {

TEST_CASE("the best score and the fastest run are kept apart, and are on disk at once") {
    const Scratch scratch;
    Progress progress(scratch.path());
    progress.add_win("丰收: #1", "0123", {100, 90, "R90"});
    progress.add_win("丰收: #1", "0123", {120, 130, "R130"});

    const Progress reopened(scratch.path());
    REQUIRE(reopened.record("丰收: #1", "0123") != nullptr);
    CHECK(*reopened.record("丰收: #1", "0123") == Record{120, 90, "R90"});
    CHECK_CONTAINS(read_file(scratch / "progress.yaml"), "format: 1");
}

TEST_CASE("an assisted win counts as won and sets no record") {
    const Scratch scratch;
    Progress(scratch.path()).add_assisted_win("pack", "a");
    const Progress reopened(scratch.path());
    CHECK(reopened.has_won("pack", "a"));
    CHECK(reopened.record("pack", "a") == nullptr);
}

TEST_CASE("two copies of the game lose no record") {
    const Scratch scratch;
    Progress one(scratch.path());
    Progress other(scratch.path());
    one.add_win("pack", "a", {1, 10, "R10"});
    other.add_win("pack", "b", {2, 10, "R10"});
    const Progress reopened(scratch.path());
    CHECK(reopened.has_won("pack", "a"));
    CHECK(reopened.has_won("pack", "b"));
}

TEST_CASE("a damaged progress file is set aside whole") {
    const std::string damaged = GENERATE("{{{", "\xff\xfe\x01", "format: 1\npacks: 7\n", "- a list");
    const Scratch scratch;
    scratch.write("progress.yaml", damaged);
    Progress progress(scratch.path());
    const auto notices = progress.take_notices();
    REQUIRE(notices.size() == 1);
    CHECK(notices[0].key == "progress.damaged");
    CHECK(read_file(scratch.path() / notices[0].arguments[0].value) == damaged);

    progress.add_win("pack", "a", {1, 10, "R10"});
    CHECK(Progress(scratch.path()).has_won("pack", "a"));
}

TEST_CASE("progress from a newer game is left as it is") {
    const Scratch scratch;
    const std::string path = scratch.write("progress.yaml", "format: 3\nstars: 5\n");
    Progress progress(scratch.path());
    progress.add_win("pack", "a", {1, 10, "R10"});
    CHECK(read_file(path) == "format: 3\nstars: 5\n");
    CHECK(progress.take_notices().at(0).key == "progress.newer");
}

}  // namespace granary
