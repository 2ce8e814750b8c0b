#include "game/files/backup.hpp"

#include "game/files/archive.hpp"
#include "tests/files/refusals.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

struct Device {
    Scratch folder;
    Scratch downloads;
    Progress progress{folder.path()};
    SettingsFile settings{folder.path()};
    Library library{folder.path()};

    Restored take(const std::string& zip) {
        return restore(downloads.write("files.zip", zip), {folder.path(), progress, settings, library});
    }
    Archive files() const { return unzipped(backup_of(folder.path()), "files.zip"); }
    std::string refusal_of(const std::string& zip) {
        return failure_key([&] { take(zip); });
    }
};

std::string pack_with_road(const std::string& road) { return "# mine\nlevels:\n  - map: M" + road + "G\n"; }

}  // namespace

TEST_CASE("a backup brings every file to an empty device, byte for byte") {
    Device old;
    old.progress.add_win("农场", "abc", {900, 120, "R120"});
    old.settings.change([](Settings& settings) { settings.music = 20; });
    old.folder.write("packs/农场.yaml", pack_with_road(".."));
    old.folder.write("packs/broken.yaml", "levels: [");
    old.folder.write("old-packs/first.yaml", pack_with_road("."));
    old.folder.write("recovery/unsaved-1.yaml", pack_with_road("..."));
    old.folder.write("recovery/unsaved-1.home", "1 /elsewhere/a.yaml");

    Device fresh;
    const Restored restored = fresh.take(backup_of(old.folder.path()));
    CHECK(restored.records == 1);
    CHECK(restored.packs == 2);
    CHECK(restored.has_unsaved_work);
    CHECK(fresh.files() == old.files());
    CHECK(fresh.files().size() == 6);
    CHECK(fresh.settings->music == 20);
}

TEST_CASE("importing loses nothing that was there, and importing again changes nothing") {
    Device other;
    other.progress.add_win("farm", "abc", {900, 200, "R200"});
    other.progress.add_win("farm", "def", {500, 50, "R50"});
    other.settings.change([](Settings& settings) { settings.music = 20; });
    other.folder.write("packs/farm.yaml", pack_with_road("..."));
    other.folder.write("recovery/unsaved-1.yaml", pack_with_road("..."));
    Device here;
    here.progress.add_win("farm", "abc", {700, 100, "R100"});
    here.settings.change([](Settings& settings) { settings.music = 90; });
    here.folder.write("packs/farm.yaml", pack_with_road("."));
    here.folder.write("recovery/unsaved-1.yaml", pack_with_road("."));
    const Archive before = here.files();

    const std::string zip = backup_of(other.folder.path());
    CHECK(here.take(zip).packs == 1);
    const Archive after = here.files();
    CHECK(*here.progress.record("farm", "abc") == Record{900, 100, "R100"});
    CHECK(here.progress.has_won("farm", "def"));
    CHECK(after.at("packs/farm.yaml") == before.at("packs/farm.yaml"));
    CHECK(after.contains("packs/farm-2.yaml"));
    CHECK(after.at("recovery/unsaved-1.yaml") == pack_with_road("."));
    CHECK(after.at("recovery/unsaved-1-2.yaml") == pack_with_road("..."));
    CHECK(after.at("settings-before-import.yaml") == before.at("settings.yaml"));

    CHECK(here.take(zip).packs == 0);
    CHECK(here.files() == after);
}

TEST_CASE("a backup that was unpacked and zipped again is read alike, and writes only into the player's folder") {
    const std::string entry =
        GENERATE("granary-files/packs/a.yaml", "granary-files\\packs\\a.yaml", "../../packs/a.yaml", "/packs/a.yaml");
    Device here;
    here.take(zipped(
        {{entry, pack_with_road(".")}, {"__MACOSX/packs/._a.yaml", "x"}, {"Thumbs.db", "x"}, {"packs/..", "x"}}));
    CHECK(here.files() == Archive{{"packs/a.yaml", pack_with_road(".")}});
}

TEST_CASE("a file that is no backup is refused with its cause, and nothing is written") {
    Device here;
    const std::string whole = zipped({{"packs/a.yaml", pack_with_road(".")}});
    std::string flipped = whole;
    flipped[whole.find("a.yaml") + 10] ^= 1;
    CHECK(here.refusal_of(pack_with_road(".")) == "backup.unreadable");
    CHECK(here.refusal_of(whole.substr(0, whole.size() / 2)) == "backup.unreadable");
    CHECK(here.refusal_of(flipped) == "backup.unreadable");
    CHECK(here.refusal_of(zipped({{"holiday.png", "x"}})) == "backup.foreign");
    CHECK(here.refusal_of(zipped({{"progress.yaml", "format: 99\n"}})) == "backup.newer");

    std::string swollen = whole;  // the top byte of the size that it claims, in both of its headers
    swollen[25] = swollen[whole.find("PK\1\2") + 27] = '\x70';
    CHECK(here.refusal_of(swollen) == "backup.too-large");
    CHECK_THROWS_AS(backup_of(here.folder.path()), Failure);
}

}  // namespace granary
