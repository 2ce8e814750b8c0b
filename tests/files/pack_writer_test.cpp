#include "game/files/pack_writer.hpp"

#include "game/files/pack_store.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

constexpr std::string_view kHead = "# My pack\nName:   Mine   # the title\nlicence: CC0\nlevels:\n";
constexpr std::string_view kFirst =
    "# An easy one\n- name: 'One'\n  time: 1:30  # plenty\n  music: [a, b]\n  map: |\n     M.G\n";
constexpr std::string_view kSecond = "# A dealt one\n- {generate: {size: 9 x 9}}\n";

std::string joined(std::initializer_list<std::string_view> parts) {
    std::string text;
    for (const std::string_view part : parts) text += part;
    return text;
}

}  // namespace

TEST_CASE("saving changes only what was edited") {
    const auto file = parse_pack(joined({kHead, kFirst, kSecond}), "a.yaml");
    Pack pack = file->pack;
    const auto saved = [&] { return write_pack(pack, file.get()).bytes; };

    SECTION("a tile") {
        pack.levels[0].map[{1, 0}] = Tile::grain;
        std::string expected = file->bytes();
        CHECK(saved() == expected.replace(expected.find("M.G"), 3, "M*G"));
    }
    SECTION("a value, which keeps its comment") {
        pack.levels[0].seconds = 5;
        std::string expected = file->bytes();
        CHECK(saved() == expected.replace(expected.find("1:30"), 4, "5"));
    }
    SECTION("the order, in which comments go with their levels") {
        std::swap(pack.levels[0], pack.levels[1]);
        CHECK(saved() == joined({kHead, kSecond, kFirst}));
    }
    SECTION("a new level") {
        pack.levels.push_back(level_from("GM"));
        CHECK(saved() == file->bytes() + "- time: 30\n  map: |\n    GM\n");
    }
}

TEST_CASE("a comment that can't be kept leaves a backup") {
    const Scratch scratch;
    const auto file = read_pack(scratch.write("a.yaml", joined({kHead, kFirst, kSecond})));
    Pack pack = file->pack;
    pack.levels.pop_back();
    const StoredPack stored = store_pack(pack, file.get(), file->path);
    CHECK(read_file(stored.backup.value()) == file->bytes());
    CHECK(read_file(file->path) == joined({kHead, kFirst}));
}

TEST_CASE("a note under the name of a newer field stays, or leaves a backup") {
    const Scratch scratch;
    const std::string note = GENERATE("goal: get home", "objects: a barrel");
    const auto is_backed_up = [&](const std::string& text) {
        const auto file = read_pack(scratch.write("a.yaml", text));
        Pack pack = file->pack;
        pack.levels[0].seconds = 5;
        const StoredPack stored = store_pack(pack, file.get(), file->path);
        CHECK_CONTAINS(read_file(stored.backup.value_or(file->path)), std::string_view{note});
        return stored.backup.has_value();
    };
    CHECK_FALSE(is_backed_up("levels:\n- map: M.G\n  " + note + "\n"));
    CHECK(is_backed_up("levels:\n- {map: M.G, " + note + "}\n"));
}

TEST_CASE("any words survive saving") {
    const std::string words =
        GENERATE("null", "~", "true", "123", " lead", "trail ", "a: b", "#1", "a #1", "'", "\"\\", "{x}", "- a",
                 "老鼠 🐭", "*star", "a, b", "%s {0}", "two\nlines", "\x1b[31m", "```");
    Pack pack{{}, {level_from("MG")}};
    pack.details.name = Text::plain(words);
    pack.levels[0].hint = {{{"en", "Run"}, {"zh", "跑"}}};
    pack.levels[0].hint.set("zh", words);
    CHECK(same_content(parse_pack(write_pack(pack).bytes, "a.yaml")->pack, pack));
}

}  // namespace granary
