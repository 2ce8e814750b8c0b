#pragma once

#include <functional>
#include <ostream>
#include <string>

#include "game/cli/options.hpp"
#include "game/files/problems.hpp"
#include "game/files/strings.hpp"
#include "game/level/budget.hpp"
#include "game/screens/app.hpp"
#include "game/view/resources.hpp"

namespace granary {

inline constexpr int kExitYes = 0;
inline constexpr int kExitNo = 1;
inline constexpr int kExitFailure = 2;

inline constexpr int kUsualBudgetSeconds = 10;

/// All that a command takes from the process, so that tests can stand in for it.
struct Surroundings {
    Resources resources;
    std::function<Path()> player_folder;  ///< makes the folder, so it is called only by commands that need one
    Seed seed;
    std::ostream& out;
    std::ostream& err;
    bool shows_progress = false;
    std::string language = "en";  ///< unless `--language` says otherwise
};

/// Results go to the standard output and all else to the standard error, with nothing that could steer a terminal.
class Console {
public:
    Console(const Surroundings& given, const std::string& language);

    void print(const std::string& line) const;
    void note(const std::string& line) const;
    void report(const Failure& failure) const;
    /// With the source line and a caret.
    void report(const std::string& file, const Problem& problem) const;
    /// Reports its warnings, and the errors of single levels.
    SharedPackFile open_pack(const std::string& path) const;
    /// To the file of `-o`, else to the standard output.
    void deliver(const Options& options, const std::string& bytes) const;

    Path campaign_path() const { return surroundings.resources.packs() / "campaign.yaml"; }
    /// The game's window, with no screen yet.
    App open_window(const Options& options) const;
    /// The time that `--budget` gives one level, from now. Shows progress on a terminal while it lives,
    /// unless `label` is empty.
    Budget start_budget(const Options& options, const std::string& label,
                        int usual_seconds = kUsualBudgetSeconds) const;

    const Surroundings& surroundings;
    Strings strings;
    Strings english;  ///< for what programs read: JSON, and the packs that are written
};

}  // namespace granary
