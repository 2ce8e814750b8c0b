#pragma once

#include <memory>

#include "game/screens/play/result_screen.hpp"
#include "game/screens/play/session.hpp"
#include "game/view/hud.hpp"

namespace granary {

class PlayScreen;

/// All that differs between playing a pack, a run or a quick maze, visiting, testing a level, and watching a recording.
/// This base plays by the keys, keeps no records, and has the menus that the modes start from.
class PlayMode {
public:
    explicit PlayMode(PlayScreen& screen) : screen_(screen) {}
    PlayMode(const PlayMode&) = delete;
    PlayMode& operator=(const PlayMode&) = delete;
    virtual ~PlayMode() = default;

    virtual bool is_timed() const;
    /// False where a recording steers.
    virtual bool takes_keys() const { return true; }
    /// The input for this tick. Nothing once there is no more.
    virtual std::optional<Input> input(Input keys) { return keys; }
    /// A press that only this mode knows.
    virtual bool handle(const InputEvent& /*event*/) { return false; }
    /// The record to beat and to race, or null.
    virtual const Record* best() const { return nullptr; }

    virtual bool has_won() const { return false; }

    virtual void begin_level() {}
    virtual void begin_attempt() {}
    /// Once, when an attempt is won.
    virtual void note_win() {}

    virtual void add_to_hud(HudText& /*text*/) const {}
    /// The last of the key hints before the first move.
    virtual std::vector<KeyHint> own_hints() const;
    virtual void add_to_result(Result& /*result*/) const {}
    virtual Choices pause_choices();
    /// The first is what Enter does.
    virtual Choices end_choices();

protected:
    /// For both menus, after Retry.
    virtual Choices own_choices() { return {}; }
    /// Retry, the mode's own, and Routes.
    Choices common_choices();

    Game& game() const;
    const Session& session() const;
    const Attempt& attempt() const;

    PlayScreen& screen_;

private:
    void edit();
    void offer_replays();
    std::string dealing_details() const;
};

std::unique_ptr<PlayMode> make_pack_mode(PlayScreen& screen);
std::unique_ptr<PlayMode> make_run_mode(PlayScreen& screen);
std::unique_ptr<PlayMode> make_quick_mode(PlayScreen& screen);
std::unique_ptr<PlayMode> make_visit_mode(PlayScreen& screen);
std::unique_ptr<PlayMode> make_playtest_mode(PlayScreen& screen);
std::unique_ptr<PlayMode> make_watch_mode(PlayScreen& screen);

/// Takes the choice with that id out of the menu, if it is there.
inline void remove_choice(Choices& choices, std::string_view id) {
    std::erase_if(choices, [id](const Choice& choice) { return choice.id == id; });
}

}  // namespace granary
