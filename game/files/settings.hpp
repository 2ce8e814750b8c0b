#pragma once

#include <array>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "game/files/disk.hpp"
#include "game/files/source_text.hpp"
#include "game/level/message.hpp"

namespace granary {

/// What a key or a button can do in play. The first four are in the order of Direction.
enum class Control : std::uint8_t { right, down, left, up, jump, fire, rewind, retry, map, way, view, pause };

constexpr auto keywords(Control /*kind*/) {
    return std::to_array<std::string_view>(
        {"right", "down", "left", "up", "jump", "fire", "rewind", "retry", "map", "way", "view", "pause"});
}

enum class Language : std::uint8_t { system, en, zh };

constexpr auto keywords(Language /*kind*/) { return std::to_array<std::string_view>({"system", "en", "zh"}); }

/// "en" or "zh".
std::string language_for(Language chosen);

/// In percent.
inline constexpr int kFullSpeed = 100;

struct Settings {
    /// Two keys and a pad's button, by the names of their positions. Any may be empty.
    using Binding = std::array<std::string, 3>;
    using Bindings = std::array<Binding, keywords(Control{}).size()>;
    static constexpr std::size_t kPadSlot = 2;
    static Bindings usual_bindings();

    Language language = Language::system;
    int music = 50;
    int sound = 80;
    int text_size = 100;
    int speed = kFullSpeed;
    bool full_screen = false;
    bool reduced_motion = false;
    bool high_contrast = false;
    bool shows_rival = true;
    bool time_limit = true;
    std::string name{};  ///< that challenges are signed with
    std::string site{};  ///< that links lead to, on a desktop
    Bindings bindings = usual_bindings();

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// The file and the settings screen both work from these tables.
struct PercentSetting {
    const char* name;
    int Settings::* member;
    int least;
    int most;
};

struct FlagSetting {
    const char* name;
    bool Settings::* member;
};

inline constexpr std::array kPercentSettings{
    PercentSetting{"music", &Settings::music, 0, 100}, PercentSetting{"sound", &Settings::sound, 0, 100},
    PercentSetting{"text-size", &Settings::text_size, 100, 150}, PercentSetting{"speed", &Settings::speed, 50, 100}};

inline constexpr std::array kFlagSettings{
    FlagSetting{"full-screen", &Settings::full_screen}, FlagSetting{"reduced-motion", &Settings::reduced_motion},
    FlagSetting{"high-contrast", &Settings::high_contrast}, FlagSetting{"ghost", &Settings::shows_rival},
    FlagSetting{"time-limit", &Settings::time_limit}};

/// Keeps the settings in settings.yaml. Nothing here throws: what goes wrong becomes a notice.
class SettingsFile {
public:
    static constexpr const char* kFileName = "settings.yaml";

    explicit SettingsFile(const Path& player_folder);

    const Settings& operator*() const { return settings_; }
    const Settings* operator->() const { return &settings_; }

    /// It is on disk when this returns.
    void change(const std::function<void(Settings&)>& edit);
    /// These settings, with what can be read of another file's. This alone throws a Failure, for one that a newer game
    /// wrote.
    Settings with_changes_of(const SourceText& source, const Path& name) const;

    std::vector<Message> take_notices() { return std::exchange(notices_, {}); }

private:
    void load();

    Path path_;
    Settings settings_;
    bool may_write_ = true;
    std::vector<Message> notices_;
};

}  // namespace granary
