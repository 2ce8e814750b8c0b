#pragma once

#include "game/screens/game_screen.hpp"

namespace granary {

struct Ending {
    std::string pack_name;
    std::int64_t total = 0;
    std::string remark;
};

/// With the player's best scores in it.
Ending ending_of_pack(const Game& game, const PackFile& file);

/// After a pack's last level: the total.
class ClosingScreen : public GameScreen {
public:
    ClosingScreen(Game& game, Ending ending);

    const char* name() const override { return "ending"; }
    void layout(const Canvas& canvas) override;
    void draw(const Canvas& canvas, double blend) override;
    void tick() override { ++ticks_; }
    bool is_animating() const override { return true; }

    std::int64_t total() const { return ending_.total; }

private:
    Ending ending_;
    int ticks_ = 0;
    Rect panel_;
};

}  // namespace granary
