#include "game/files/settings.hpp"

#include "tests/support/scratch.hpp"
#include "tests/support/testing.hpp"

namespace granary {

TEST_CASE("settings are on disk at once, whatever a key is called") {
    const Scratch scratch;
    SettingsFile settings(scratch.path());
    settings.change([](Settings& changed) {
        changed.speed = 70;
        changed.bindings[0] = {",", "#", ""};
        changed.bindings[1] = {"[", "'", "-"};
        changed.bindings[2] = {"\\", "Keypad *", "Keypad :"};
    });
    SettingsFile reopened(scratch.path());
    CHECK(*reopened == *settings);
    CHECK(reopened.take_notices().empty());
}

TEST_CASE("settings are read as people type them") {
    const Scratch scratch;
    scratch.write("settings.yaml", "\xEF\xBB\xBFLanguage: ZH\r\nspeed: 70%\r\nghost: off\r\n");
    SettingsFile settings(scratch.path());
    CHECK(*settings == Settings{.language = Language::zh, .speed = 70, .shows_rival = false});
    CHECK(settings.take_notices().empty());
}

TEST_CASE("a mistake in the settings costs only its own line, and the file as typed is kept") {
    const std::string typed = "music: 10\n" +
                              std::string(GENERATE("speed: 5", "sped: 50", "controls: {jump: X}", "speed: [5",
                                                   "speed 5", "\tspeed: 5", "speed: \xFF")) +
                              "\nsound: 20";
    const Scratch scratch;
    scratch.write("settings.yaml", typed);
    SettingsFile settings(scratch.path());
    CHECK(*settings == Settings{.music = 10, .sound = 20});
    CHECK(settings.take_notices().at(0).arguments.at(0).value == "2");
    CHECK(read_file(scratch / "settings-damaged.yaml") == typed);
}

TEST_CASE("settings from a newer game are left as they are") {
    const Scratch scratch;
    const std::string path = scratch.write("settings.yaml", "format: 2\nsmell: 5\n");
    SettingsFile(scratch.path()).change([](Settings& changed) { changed.music = 0; });
    CHECK(read_file(path) == "format: 2\nsmell: 5\n");
}

}  // namespace granary
