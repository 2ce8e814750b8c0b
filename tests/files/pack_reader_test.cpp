#include "game/files/pack_reader.hpp"

#include <utf8.h>

#include "game/files/pack_writer.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

constexpr std::string_view kClean =
    "name: 丰收\n"
    "levels:\n"
    "  - name: One\n"
    "    time: 90\n"
    "    theme: wheat\n"
    "    map: |\n"
    "      #####\n"
    "      #M.G#\n"
    "      #####\n";

std::string changed(std::string_view from, std::string_view to) {
    std::string text(kClean);
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string as_utf16(std::string_view text, bool big_endian) {
    std::string bytes;
    for (const unsigned unit : u"\uFEFF" + utf8::utf8to16(text)) {
        bytes += static_cast<char>(big_endian ? unit >> 8U : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8U);
    }
    return bytes;
}

std::vector<Problem> problems_of(const std::string& text) {
    try {
        return parse_pack(text, "a.yaml")->problems;
    } catch (const BadFile& bad) {
        return bad.problems();
    }
}

}  // namespace

TEST_CASE("a pack as people save and type it reads like a clean one, and saves unchanged") {
    const std::string text =
        GENERATE("\xEF\xBB\xBF" + std::string(kClean), changed("\n", "\r\n"), changed("\n", "\r"),
                 as_utf16(kClean, false), as_utf16(changed("\n", "\r\n"), true), changed("\n", "  \n"),
                 changed("time", "TIME"), changed("levels", "Levels"), changed("wheat", "Wheat"), changed("90", "090"),
                 changed("90", "90.0"), changed("90", "\"90\""), changed("90", "1:30"), changed("M.G", "M G"),
                 changed("|", "|-"), "---\n" + std::string(kClean) + "\n\n",
                 std::string(kClean.substr(0, kClean.size() - 1)), std::string(kClean) + "# The end.\n");
    CAPTURE(text);
    const auto file = parse_pack(text, "a.yaml");
    CHECK(file->problems.empty());
    CHECK(file->pack == parse_pack(std::string(kClean), "a.yaml")->pack);
    CHECK(write_pack(file->pack, file.get()).bytes == text);
}

TEST_CASE("a mistake is named with its line") {
    struct Mistake {
        std::string text;
        std::string key;
        std::size_t line;
    };
    const std::string clean(kClean);
    const Mistake mistake = GENERATE_COPY(
        Mistake{changed(" |", ""), "map.needs-bar", 6}, Mistake{changed("|", ">"), "map.needs-bar", 6},
        Mistake{changed("      #M", "    #M"), "map.misindented", 8},
        Mistake{changed("      #M", "       #M"), "map.starts-with-space", 8},
        Mistake{changed("M.G", "MG"), "map.uneven", 8}, Mistake{changed("    time", "\ttime"), "yaml.tab", 4},
        Mistake{changed("M.G", "M\tG"), "map.tab", 8}, Mistake{changed("theme: wheat", "Time: 5"), "field.twice", 5},
        Mistake{clean + "---\n" + clean, "yaml.second-document", 10},
        Mistake{"```yaml\n" + clean + "```\n```\n" + clean + "```\n", "yaml.code-fence", 1},
        Mistake{changed("One", "\xC0\xCF\xCA\xF3"), "file.not-utf8", 3},
        Mistake{changed("M.G", "MMG"), "map.second-mouse", 8}, Mistake{changed("M.G", "M鼠G"), "map.unknown-tile", 8},
        Mistake{changed("time: ", "time："), "yaml.wide-colon", 4},
        Mistake{changed("time: ", "time:\u00A0"), "yaml.odd-space", 4},
        Mistake{changed("M.G", "M1G"), "level.odd-burrow", 6}, Mistake{changed("M.G", "MHG"), "map.unknown-tile", 8},
        Mistake{changed("One", "\"One"), "yaml.unclosed-quote", 3}, Mistake{changed("One", "&a One"), "yaml.alias", 3},
        Mistake{changed("One", "Level #1"), "field.cut-by-comment", 3}, Mistake{changed("90", "0"), "value.time", 4},
        Mistake{changed("90", "1e3"), "value.time", 4}, Mistake{changed("wheat", "corn"), "value.choice", 5},
        Mistake{changed("theme", "thme"), "field.unknown", 5}, Mistake{changed("G", "."), "level.no-granary", 6},
        Mistake{"format: 3\n" + clean, "pack.newer", 1}, Mistake{"", "pack.not-a-pack", 1},
        Mistake{"levels: []", "pack.no-levels", 1}, Mistake{"levels: " + std::string(3000, '['), "yaml.too-deep", 1});
    CAPTURE(mistake.text);
    const auto problems = problems_of(mistake.text);
    REQUIRE_FALSE(problems.empty());
    CHECK(problems[0].message.key == mistake.key);
    CHECK(problems[0].line == mistake.line);
}

TEST_CASE("all of a pack's problems come in one go") {
    const auto problems = problems_of(pack_text("M?G", "time: soon\n") + "  - generate: {size: 2x2}\n");
    REQUIRE(problems.size() == 3);
    CHECK(problems[0].column == 8);
    CHECK(problems[2].message.key == "value.size");
}

TEST_CASE("text that looks like another kind of value stays text") {
    const std::string name = GENERATE("007", "true", "1e3", "no", "1:30", "2026-12-26");
    CHECK(parse_pack(changed("One", name), "a.yaml")->pack.levels[0].name.in("en") == name);
}

TEST_CASE("input past the limits is refused", "[slow]") {
    const auto repeated = [](const std::string& piece, int times) {
        std::string text;
        for (int i = 0; i < times; ++i) text += piece;
        return text;
    };
    const auto refusal = [](const std::string& text) { return problems_of(text).at(0).message.key; };
    CHECK(refusal("levels:\n" + repeated("- map: MG\n", 5001)) == "pack.too-many-levels");
    CHECK(refusal("levels:\n" + repeated("- generate: {size: 2048x2048}\n", 16)) == "pack.too-many-tiles");
    CHECK(refusal("levels: [" + repeated("1,", 1'000'000) + "]") == "yaml.too-many-values");
    CHECK(refusal(pack_text("MG" + std::string(2047, '.'))) == "map.too-large");
    CHECK(refusal(pack_text("MG", "time: 1000000")) == "value.time");
}

}  // namespace granary
