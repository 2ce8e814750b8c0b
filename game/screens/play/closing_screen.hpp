#pragma once

#include "game/screens/game_screen.hpp"
#include "game/screens/play/session.hpp"

namespace granary {

/// After a pack's last level: the total.
class ClosingScreen : public GameScreen {
public:
    ClosingScreen(Game& game, const Session& session);

    void layout(const Canvas& canvas) override;
    void draw(const Canvas& canvas, double blend) override;
    void tick() override { ++ticks_; }
    bool is_animating() const override { return true; }

    std::int64_t total() const { return total_; }

private:
    std::string pack_name_;
    std::string remark_;
    std::string story_;  // the campaign's ending
    std::int64_t total_ = 0;
    int ticks_ = 0;
    Rect panel_;
};

}  // namespace granary
