#pragma once

#include "game/campaign/scorecard.hpp"
#include "game/screens/game_screen.hpp"

namespace granary {

/// What the map and the list of a pack's levels share: the player's standing in it, and starting a level.
class PackScreen : public GameScreen {
public:
    void resume() override;
    bool work() override;

protected:
    PackScreen(Game& game, SharedPackFile file);

    /// Opens a screen of the same kind in this one's place, on the pack as the editor saved it.
    virtual void reopen(SharedPackFile saved) = 0;

    /// Or says what would open it.
    void play(std::size_t level);
    std::string what_opens(std::size_t level) const;
    /// Its record, or else how it stands.
    std::string standing_of(std::size_t level) const;

    SharedPackFile file_;
    Scorecard scorecard_;

private:
    bool is_resumed_ = false;
};

}  // namespace granary
