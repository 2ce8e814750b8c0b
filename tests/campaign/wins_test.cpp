#include "game/campaign/wins.hpp"

#include "game/campaign/first_campaign.hpp"
#include "game/campaign/scorecard.hpp"
#include "game/view/resources.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

SharedPackFile two_levels(const char* first_map, const char* first_id = "one") {
    return parse_pack(std::string("id: pair\njourney: {open: 1}\nlevels:\n- {map: ") + first_map + ", id: " + first_id +
                          "}\n- {map: G.M, id: two}\n",
                      "a.yaml");
}

void win_first(Progress& progress, const PackFile& file) {
    Attempt attempt(make_stage(file.pack.levels[0]));
    while (!attempt.is_over()) attempt.step({Input::key_of(Direction::right)});
    record_win(progress, file.id(), file.pack.levels[0], attempt);
}

std::string first_format(const std::string& pack, const std::string& fingerprint) {
    return "format: 1\npacks:\n  - id: " + pack + "\n    assisted: ['" + fingerprint + "']\n";
}

}  // namespace

TEST_CASE("a changed level stays won or skipped, and its record stays with the old one") {
    const Scratch scratch;
    Progress progress(scratch.path());
    const bool is_won = GENERATE(true, false);
    const auto before = two_levels("M.G");
    is_won ? win_first(progress, *before) : record_skip(progress, *before, before->pack.levels[0]);

    const Progress reopened(scratch.path());
    const Scorecard changed(reopened, *two_levels("M*G"));
    CHECK(changed[1].is_open);
    CHECK(changed[0].is_won == is_won);
    CHECK(changed[0].record == nullptr);
    CHECK((Scorecard(reopened, *before)[0].record != nullptr) == is_won);
}

TEST_CASE("a level without an id goes by its fingerprint") {
    const Scratch scratch;
    Progress progress(scratch.path());
    win_first(progress, *two_levels("M.G", ""));
    CHECK(Scorecard(progress, *two_levels("M.G", ""))[1].is_open);
    CHECK_FALSE(Scorecard(progress, *two_levels("M*G", ""))[1].is_open);
}

TEST_CASE("progress of format 1 finds its ids: in an installed pack, and in a campaign that has changed since") {
    const Scratch scratch;
    SharedPackFile changed;
    SECTION("installed") {
        scratch.write("packs/a.yaml", two_levels("M.G")->bytes());
        scratch.write("progress.yaml", first_format("pair", fingerprint(two_levels("M.G")->pack.levels[0])));
        changed = two_levels("M*G");
    }
    SECTION("campaign") {
        scratch.write("progress.yaml", first_format("campaign", kFirstCampaign[0].fingerprint));
        changed = parse_pack("levels: [{id: first-crumbs, map: MG}]", "campaign.yaml");
    }
    Progress progress(scratch.path());
    CHECK_FALSE(Scorecard(progress, *changed)[0].is_won);
    migrate(progress, Library(scratch.path()));
    const Progress reopened(scratch.path());
    CHECK(Scorecard(reopened, *changed)[0].is_won);
    CHECK_FALSE(reopened.lacks_ids());
}

TEST_CASE("a score of a later format replaces that of an earlier one, and the fastest run stays") {
    const Scratch scratch;
    Progress(scratch.path()).add_win("pack", "a", {500, 10, "R10", kFormat1});
    Progress(scratch.path()).add_win("pack", "a", {90, 20, "R20", kFormat2});
    CHECK(*Progress(scratch.path()).record("pack", "a") == Record{90, 10, "R10", kFormat2});
}

}  // namespace granary
