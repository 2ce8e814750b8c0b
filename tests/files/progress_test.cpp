#include "game/files/progress.hpp"

#include "game/files/progress_text.hpp"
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

TEST_CASE("one bad line of progress costs one record, and is counted") {
    const Scratch scratch;
    for (const char* const pack : {"first", "second"}) {
        for (const char* const level : {"a", "b", "c"})
            Progress(scratch.path()).add_win(pack, level, {1, 10, "R10"}, level);
    }
    std::string text = read_file(scratch / "progress.yaml");
    const std::string slip = GENERATE("score: 1o", "score: [1", "\"score: 1", "score: \xFF");
    scratch.write("progress.yaml", text.replace(text.find("score: 1"), 8, slip));
    Progress progress(scratch.path());
    const Message notice = progress.take_notices().at(0);
    CHECK(notice.arguments.at(1).value == "5");
    CHECK(notice.arguments.at(2).value == "1");
    Progress reopened(scratch.path());
    CHECK(reopened.take_notices().empty());
    CHECK(reopened.record("first", "a") == nullptr);
    CHECK(reopened.record("first", "b") != nullptr);
    CHECK(reopened.record("second", "a") != nullptr);
    CHECK(reopened.has_won("first", "changed", "a"));
}

TEST_CASE("progress that is cut off anywhere keeps every whole record") {
    const Scratch scratch;
    for (const char* const level : {"a", "b"}) Progress(scratch.path()).add_win("pack", level, {1, 10, "R10"});
    const std::string text = read_file(scratch / "progress.yaml");
    for (std::size_t length = text.find('}') + 1; length < text.size(); ++length) {
        ProgressByPack packs;
        merge_progress(packs, SourceText(text.substr(0, length)));
        CHECK(packs["pack"].records.size() == (length + 1 == text.size() ? 2 : 1));
    }
}

TEST_CASE("16,000 records are no damage", "[slow]") {
    ProgressByPack packs;
    for (int level = 0; level < 16'000; ++level) packs["pack"].records[std::to_string(level)] = {1, 10, "R10"};
    const Scratch scratch;
    scratch.write("progress.yaml", progress_text(packs));
    Progress progress(scratch.path());
    CHECK(progress.take_notices().empty());
    CHECK(progress.has_won("pack", "9999"));
}

}  // namespace granary
