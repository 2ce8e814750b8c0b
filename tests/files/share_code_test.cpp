#include "game/files/share_code.hpp"

#include <fmt/format.h>

#include <regex>

#include "game/files/pack_store.hpp"
#include "game/files/pack_writer.hpp"
#include "game/level/limits.hpp"
#include "tests/files/refusals.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

constexpr const char* kSharedYaml = "# A note\nid: gift\nname: 礼物\nlevels:\n  - map: |\n      M.*.#\n      ##..G\n";
// Made of that text by Python's zlib and base64, as another program would.
constexpr const char* kForeignCode =
    "GRANARY:eAFTVnBUyMsvSeXKTLFSSM9MK-HKS8xNtVJ4vmTP886VXDmpZak5xVZcCgq6CrmJBVYKNUAmCPjqaekpQ9nKynp67lwAfTIUkg==";

std::string key_of_refusal(const std::string& text) {
    return failure_key([&] { parse_pack(text, "a.txt"); });
}

}  // namespace

TEST_CASE("a code reads as its pack, whatever a chat does to it") {
    const std::string code = GENERATE(code_of(kSharedYaml), std::string(kForeignCode));
    const auto every = [&code](int count, const std::string& put) {
        return code.substr(0, 8) +
               std::regex_replace(code.substr(8), std::regex("(.{" + std::to_string(count) + "})"), "$1" + put);
    };
    for (const std::string& message :
         {code, code + "==\n", "\xEF\xBB\xBF" + code + "\r\n", "Try this: \"" + code + "\" and tell me your time",
          "快来玩“" + code + "”，很难哦", "https://example.org/GRANARY/#" + code + ").", "```\n" + code + "\n```",
          every(20, "\r\n"), every(7, " "), "> " + every(30, "\n> "), every(9, "\u200B"), every(11, "%20"),
          "GRANARY%3A" + code.substr(8), "GRANARY：" + code.substr(8),
          std::regex_replace(code, std::regex("[_-]"), "\\$&"),
          fmt::format("{}…\n{}\n> {}", code.substr(0, 30), code, code), "\xBF\xEC\xC0\xB4 " + code}) {
        CAPTURE(message);
        CHECK(parse_pack(message, "a.txt")->source.text() == kSharedYaml);
    }
}

TEST_CASE("a code that is cut, damaged, too large or not alone says so") {
    const std::string code = code_of(kSharedYaml);
    for (std::size_t length = 8; length < code.size(); ++length)
        CHECK(key_of_refusal(code.substr(0, length)) == "code.cut");
    for (std::size_t at = 8; at + 1 < code.size(); ++at) {
        std::string changed = code;
        changed[at] = changed[at] == 'A' ? 'Q' : 'A';
        // A few bits of zlib's data are padding.
        CHECK((key_of_refusal(changed).starts_with("code.") ||
               parse_pack(changed, "a.txt")->source.text() == kSharedYaml));
    }
    CHECK(key_of_refusal(code + " " + code_of("levels: [{map: MG}]")) == "code.two");
    CHECK(key_of_refusal(code_of(code)) == "pack.not-a-pack");
}

TEST_CASE("a code that unpacks past the limit is refused", "[slow]") {
    CHECK(key_of_refusal(code_of(std::string(limits::kFileBytes + 1, ' '))) == "code.too-large");
}

TEST_CASE("a code in a pack's own text stays text, also where the pack is broken") {
    const std::string code = code_of(kSharedYaml);
    CHECK(parse_pack("levels: [{map: MG, hint: '" + code + "'}]", "a.yaml")->pack.levels[0].hint.in("en") == code);
    CHECK(key_of_refusal("name: '" + code + "'\nlevels: [{").starts_with("yaml."));
}

TEST_CASE("saving over a message with a code keeps the message") {
    const Scratch scratch;
    const std::string message = "From Ann: " + code_of(kSharedYaml);
    const SharedPackFile file = read_pack(scratch.write("a.yaml", message));
    Pack changed = file->pack;
    changed.levels[0].seconds = 9;
    CHECK(read_file(store_pack(changed, file.get(), file->path).backup.value()) == message);
    CHECK(read_file(file->path).starts_with("# A note\n"));
}

TEST_CASE("a site is taken as people type it") {
    CHECK(read_site(" example.org/granary ") == "https://example.org/granary");
    CHECK(read_site("http://localhost:8000/#GRANARY:old") == "http://localhost:8000/");
    CHECK(read_site("").empty());
    CHECK_THROWS_AS(read_site("my site"), Failure);
}

TEST_CASE("runs are saved with their level, and an author's own notes under that name are kept") {
    const SharedPackFile file = parse_pack(
        "levels:\n- {map: M.G, runs: [{by: '<b>: \"A\"', recording: R20}]}\n"
        "- {map: G.M, runs: three so far}\n",
        "a.yaml");
    CHECK(file->pack.levels[0].runs == std::vector<NamedRun>{{"<b>: \"A\"", "R20"}});
    CHECK(file->problems.at(0).severity == Severity::warning);
    Pack changed = file->pack;
    for (Level& level : changed.levels) level.seconds = 9;
    const std::string saved = write_pack(changed, file.get()).bytes;
    CHECK(parse_pack(saved, "a.yaml")->pack.levels[0].runs == file->pack.levels[0].runs);
    CHECK(saved.find("three so far") != std::string::npos);
}

}  // namespace granary
