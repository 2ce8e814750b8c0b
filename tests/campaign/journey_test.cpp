#include "game/campaign/first_campaign.hpp"
#include "game/campaign/scorecard.hpp"
#include "game/campaign/wins.hpp"
#include "game/files/pack_writer.hpp"
#include "game/view/resources.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

/// The main road is a to e, with the boss d. The side path x, y, z leaves it at b, behind a gate of two medals.
SharedPackFile forked_pack(const std::string& more = "") {
    return parse_pack(R"(levels:
  - {id: a, map: M*G}
  - {id: b, map: M*.G}
  - {id: c, map: M*..G}
  - {id: d, map: M*...G}
  - {id: x, map: G*M}
  - {id: y, map: G.*M}
  - {id: z, map: G..*M}
  - {id: e, map: M*....G}
journey:
  open: 2  # at a time
  stones:
    - {level: d, boss: true}
    - {level: x, from: b, medals: 2}
    - {level: y, from: x}
    - {level: z, from: y}
)" + more,
                      "forked.yaml");
}

std::string open_levels(const Progress& progress, const PackFile& file) {
    const Scorecard scorecard(progress, file);
    std::string ids;
    for (std::size_t level = 0; level < file.pack.levels.size(); ++level)
        ids += scorecard[level].is_open ? file.pack.levels[level].id : "";
    return ids;
}

SharedPackFile todays_campaign() { return read_pack(Resources::find().packs() / "campaign.yaml"); }

}  // namespace

TEST_CASE("a few levels are open at a time, a boss bars the road, and medals open a side path") {
    const Scratch scratch;
    Progress progress(scratch.path());
    const SharedPackFile file = forked_pack();
    const auto win = [&](const char* id) {
        const Level& level = file->pack.levels[find_level(file->pack, id).value()];
        progress.add_win(file->id(), fingerprint(level), {1, 1, "R1"}, id);
        return open_levels(progress, *file);
    };
    CHECK(open_levels(progress, *file) == "ab");
    CHECK(win("b") == "abc");
    CHECK(Scorecard(progress, *file).next_level() == 2);
    CHECK(win("c") == "abcdxy");
    CHECK(win("a") == "abcdxy");
    CHECK(win("y") == "abcdxyz");
    record_skip(progress, *file, file->pack.levels[3]);
    CHECK(open_levels(progress, *file) == "abcdxyze");
    CHECK(Scorecard(progress, *file).next_level() == 7);
    CHECK(Scorecard(progress, *file).totals().harvest == 40);
    CHECK(Scorecard(progress, *file).totals().harvest_offered == 88);
    CHECK(file->journey.label_of(6) == "2-3");
    CHECK(file->journey.label_of(7) == "5");
}

TEST_CASE("a pack without a journey has no locks") {
    const Scratch scratch;
    CHECK(open_levels(Progress(scratch.path()),
                      *parse_pack("levels: [{id: a, map: MG}, {id: b, map: GM}]", "a.yaml")) == "ab");
}

TEST_CASE("a fault in a journey is a warning that names it, and the rest is kept") {
    const auto [line, key] = GENERATE(table<std::string, std::string>({
        {"    - {level: gone}", "journey.no-such-level"},
        {"    - {level: a, from: c}", "journey.from-later"},
        {"    - {level: a, from: a}", "journey.from-later"},
        {"    - {at: [1, 2]}", "journey.lacks"},
        {"    - {level: a, at: [1, 5000]}", "journey.off-the-map"},
        {"    - a", "journey.not-fields"},
        {"  scenery: barn", "journey.not-a-list"},
        {"  scenery: [{look: castle, at: [1, 2]}]", "value.choice"},
        {"  scenery: [{look: river, through: [[1, 2]]}]", "journey.short-line"},
    }));
    const SharedPackFile file = forked_pack(line + "\n");
    REQUIRE(file->problems.size() == 1);
    CHECK(file->problems[0].severity == Severity::warning);
    CHECK(file->problems[0].message.key == key);
    CHECK(file->problems[0].line == 17);
    CHECK(file->journey.stones[3].is_boss);
    CHECK(file->journey.is_on_main_road(0));
}

TEST_CASE("saving a pack keeps its journey") {
    const SharedPackFile file = GENERATE(
        forked_pack(), parse_pack("{levels: [{id: a, map: MG}, {id: b, map: GM}], journey: {open: 2}}", "a.yaml"));
    Pack changed = file->pack;
    changed.levels[0].name = Text::plain("New");
    CHECK(parse_pack(write_pack(changed, file.get()).bytes, "a.yaml")->journey.open == 2);
}

TEST_CASE("a finished campaign of format 1 opens with all its wins, medals and records") {
    const Scratch scratch;
    const std::string stored = read_file(GRANARY_SOURCE "/tests/files/format-1/finished-campaign.yaml");
    scratch.write("progress.yaml", stored);
    const SharedPackFile file = todays_campaign();
    Progress progress(scratch.path());
    migrate(progress, Library(scratch.path()));
    carry_first_records(progress, *file);

    const Progress reopened(scratch.path());
    const Scorecard scorecard(reopened, *file);
    CHECK(scorecard.totals().won == kFirstCampaign.size());
    CHECK(scorecard.totals().medals == 3 * std::ssize(kFirstCampaign));
    for (const FirstLevel& first : kFirstCampaign) {
        CAPTURE(first.id);
        CHECK(scorecard[find_level(file->pack, first.id).value()].is_open);
        CHECK(stored.find(reopened.record(kCampaignId, first.fingerprint)->recording) != std::string::npos);
    }
    CHECK(scorecard[0].record->ticks == reopened.record(kCampaignId, kFirstCampaign[0].fingerprint)->ticks);
    CHECK(file->pack.levels[scorecard.next_level()].id == "cat-in-the-lane");
}

TEST_CASE("what was open in the first campaign stays open") {
    const SharedPackFile file = todays_campaign();
    for (std::size_t place = 0; place + 1 < kFirstCampaign.size(); ++place) {
        const Scratch scratch;
        Progress progress(scratch.path());
        progress.add_skip(kCampaignId, kFirstCampaign[place].fingerprint);
        CAPTURE(place);
        CHECK(Scorecard(progress, *file)[find_level(file->pack, kFirstCampaign[place + 1].id).value()].is_open);
    }
}

}  // namespace granary
