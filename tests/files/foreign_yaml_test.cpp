#include "game/files/pack_reader.hpp"
#include "game/files/pack_writer.hpp"
#include "game/files/yaml_comments.hpp"
#include "game/files/yaml_text.hpp"
#include "game/level/words.hpp"
#include "game/view/resources.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

constexpr std::string_view kWordy =
    "name: \"A name that a program\n"
    "  wrapped: twice\"\n"
    "description: |\n"
    "  说明：这不是字段\n"
    "  it's \"open\n"
    "levels:\n";
constexpr std::string_view kLevel =
    "  - name: {en: One, zh: 一}\n"
    "    theme: wheat\n"
    "    hint: \"Go on\"\n"
    "    time: 90\n"
    "    map: |\n"
    "      .....\n"
    "      .M.G.\n"
    "      .....\n"
    "    par: 5\n";

Pack read_text(const std::string& text) { return parse_pack(text, "a.yaml")->pack; }

}  // namespace

TEST_CASE("valid YAML that other programs write is read as they mean it") {
    using Case = std::pair<std::string, std::string>;
    const Case name =
        GENERATE(Case{"{en: Which way?, zh: 哪边}", "Which way?"}, Case{"{en: Par ici ? Oui}", "Par ici ? Oui"},
                 Case{R"("\ud83d\udc2d")", "🐭"}, Case{R"("Niveau\_1")", "Niveau\u00A01"},
                 Case{R"("a\Nb")",
                      "a\xC2\x85"
                      "b"},
                 Case{R"("a\\_b")", R"(a\_b)"}, Case{R"(a\_b \ud83d)", R"(a\_b \ud83d)"}, Case{"\"null\"", "null"},
                 Case{"\"see the\n    map: it helps\"", "see the map: it helps"});
    CAPTURE(name.first);
    CHECK(read_text("name: " + name.first + "\n" + pack_text("MG")).details.name.in("en") == name.second);
    CHECK(map_text(read_text("levels:\n- map: >\n    M.G\n\n    ###\n").levels[0].map) == "M.G\n###\n");
    CHECK_THROWS_AS(read_text("name: \"\\ud83d\"\n" + pack_text("MG")), BadFile);
}

TEST_CASE("null means absent, for every field") {
    const std::string null = GENERATE("null", "~", "NULL", "");
    const auto all_null_but = [&](std::span<const std::string_view> names, std::string_view given,
                                  const std::string& indent) {
        std::string lines;
        for (const std::string_view name : names) {
            if (name != given) lines.append(indent).append(name).append(": ").append(null).append("\n");
        }
        return lines;
    };
    const auto file =
        parse_pack(all_null_but(kPackFields, "levels", "") + "levels:\n- map: MG\n" +
                       all_null_but(kLevelFields, "map", "  ") + "- generate:\n    size: 5x5\n" +
                       all_null_but(kRecipeFields, "size", "    ") + all_null_but(kLevelFields, "generate", "  "),
                   "a.yaml");
    CHECK(file->problems.empty());
    CHECK(file->pack == read_text("levels: [{map: MG}, {generate: {size: 5x5}}]"));
    CHECK(read_text("name:\n  en: " + null + "\n  zh: 一\n" + pack_text("MG")).details.name.in("en") == "一");

    Pack named = file->pack;
    named.details.name = named.levels[0].name = Text::plain("null");
    CHECK(read_text(write_pack(named, file.get()).bytes) == named);
}

TEST_CASE("one syntax error gives one message, on its line") {
    struct Slip {
        std::string from;
        std::string to;
        std::size_t line;  // within the level
        std::string key;
    };
    const Slip slip =
        GENERATE(Slip{"一}", "一", 1, "yaml.unclosed-bracket"}, Slip{"theme: ", "theme ", 2, "yaml.no-colon"},
                 Slip{"theme: ", "theme:", 2, "yaml.no-colon"}, Slip{"theme: ", "theme：", 2, "yaml.wide-colon"},
                 Slip{"    theme", "\ttheme", 2, "yaml.tab"}, Slip{"wheat", "wheat: ripe", 2, "yaml.needs-quotes"},
                 Slip{"wheat", "*wheat", 2, "yaml.alias"}, Slip{"on\"", "on", 3, "yaml.unclosed-quote"},
                 Slip{"on\"", "on\" now", 3, "yaml.needs-quotes"}, Slip{"    time", "   time", 4, "yaml.syntax"},
                 Slip{"      .M", "    .M", 7, "map.misindented"});
    const std::size_t broken = GENERATE(0U, 30U, 59U);
    std::string text(kWordy);
    for (std::size_t index = 0; index < 60; ++index) {
        std::string level(kLevel);
        text += index == broken ? level.replace(level.find(slip.from), slip.from.size(), slip.to) : level;
    }
    CAPTURE(slip.to, broken);
    try {
        read_text(text);
        FAIL("it was read");
    } catch (const BadFile& bad) {
        REQUIRE(bad.problems().size() == 1);
        CHECK(bad.problems()[0].message.key == slip.key);
        CHECK(bad.problems()[0].line == split_lines(kWordy).size() + (broken * split_lines(kLevel).size()) + slip.line);
    }
}

TEST_CASE("a pack in a chat message is read, and keeps the message through an edit") {
    const std::string pack = pack_text("M.G");
    const std::string message =
        GENERATE_COPY("```yaml\n" + pack + "```", "Try this: it's hard!\r\n```\r\n" + pack + "```\r\n好玩吗？",
                      "here ```yml\n" + pack, "```sh\ngranary\n```\nthen:\n~~~\n" + pack + "~~~\n");
    CAPTURE(message);
    const auto file = parse_pack(message, "a.yaml");
    CHECK(file->pack == read_text(pack));
    CHECK(file->bytes() == message);
    Pack edited = file->pack;
    edited.levels[0].seconds = 5;
    CHECK(write_pack(edited, file.get()).comments_lost == 0);
    CHECK(read_text("description: |\n  ```\n" + pack).details.description.in("en") == "```");
}

TEST_CASE("characters that other readers stumble on are escaped") {
    CHECK(scalar_text("a\u2028b\u2029c\uFFFF") == R"("a\u2028b\u2029c\uFFFF")");
}

TEST_CASE("unknown fields inside a recipe survive a change to it") {
    const auto file = parse_pack(GENERATE("levels: [{generate: {size: 5x5, seed: 2, mine: 4}}]",
                                          "levels:\n- generate:\n    size: 5x5\n    mine: 4\n"),
                                 "a.yaml");
    Pack edited = file->pack;
    edited.levels[0].recipe->seed = 3;
    CHECK_CONTAINS(write_pack(edited, file.get()).bytes, "mine: 4");
}

TEST_CASE("no line of a language file is cut off by a comment") {
    for (const Path& path : list_folder(Resources::find().languages())) {
        const SourceText source(read_file(path));
        Findings findings;
        for (const std::string_view comment : comments_in(source, parse_yaml(source, findings).value())) {
            const std::string_view line = source.rest_of_line(source.line_start(source.offset_of(comment)));
            CHECK(trim(line) == comment);
        }
    }
}

TEST_CASE("a plain string survives its translation") {
    Text text = Text::plain("Barn");
    text.set("zh", "谷仓");
    CHECK(text == Text{{{"en", "Barn"}, {"zh", "谷仓"}}});
    text.set("zh", "");
    CHECK(text == Text::plain("Barn"));
    text.set("en", "Loft");
    CHECK(text == Text::plain("Loft"));

    Text chinese;
    for (const char* const typed : {"1", "1号"}) chinese.set("zh", typed);
    CHECK(chinese == Text::plain("1号"));
    chinese.set("en", "One");
    CHECK(chinese.in("zh") == "1号");
    CHECK(chinese.in("en") == "One");
}

}  // namespace granary
