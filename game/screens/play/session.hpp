#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "game/campaign/wins.hpp"
#include "game/level/message.hpp"

namespace granary {

/// What has become of a pack that came in a message.
struct Visit {
    std::string pack_id;  ///< that its wins are stored under
    bool is_kept;
};

/// What is being played, and why.
struct Session {
    /// Each has a PlayMode.
    enum class Mode : std::uint8_t { pack, run, quick, visit, playtest, watch };

    /// A pack whose mazes are all new at each play is a run.
    static Session of_pack(SharedPackFile file, std::size_t index);
    static Session of_level(Mode mode, Level level);
    /// This level, with the recording at the controls.
    Session watching(Recording recording) const;

    const Level& level() const { return pack->levels[index]; }

    Mode mode = Mode::pack;
    std::shared_ptr<const Pack> pack{};
    SharedPackFile file{};  ///< null for a level that is in no file
    std::size_t index = 0;
    std::optional<Seed> first_seed{};  ///< of the first maze dealt, where the player or a recording chose it
    Recording watched{};
    bool is_watched_untimed = false;
    bool has_closing_screen = true;  ///< after the pack's last level
    std::shared_ptr<const Visit> visit{};
    /// Installs a visiting pack.
    std::function<void()> keep{};
    /// Gets each attempt's recording when it ends, however it ends, and whether it was an unassisted win.
    std::function<void(const Recording&, bool)> on_attempt_end{};
    /// Starts another level like this one, where that takes more than dealing it anew.
    std::function<void()> play_another{};
    /// How the level was made, for the player who asks, where it has no recipe to tell that.
    std::optional<Message> details{};
};

}  // namespace granary
