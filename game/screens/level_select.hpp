#pragma once

#include <vector>

#include "game/campaign/scorecard.hpp"
#include "game/screens/game_screen.hpp"
#include "game/view/thumbnail.hpp"

namespace granary {

/// A pack's levels as cards, a chapter or twelve levels to a page. Only the campaign has locks.
class LevelSelect : public GameScreen {
public:
    LevelSelect(Game& game, SharedPackFile file);

    const char* name() const override { return "levels"; }
    void layout(const Canvas& canvas) override;
    void draw(const Canvas& canvas, double blend) override;
    bool handle(const InputEvent& event) override;
    void resume() override;
    bool work() override;

private:
    void show_level(std::size_t level);
    void turn_page(int step);
    bool is_locked(std::size_t level) const;
    void play(std::size_t level);
    void lay_out_header(const Canvas& canvas);
    void draw_level(const Canvas& canvas, std::size_t level) const;
    std::string footnote(std::size_t level) const;

    SharedPackFile file_;
    Scorecard scorecard_;
    std::vector<LevelRange> pages_;
    std::size_t page_ = 0;
    std::vector<Thumbnail> thumbnails_;  // of this page
    Rect header_;
    Rect score_icon_;
    Rect medal_icon_;
    bool is_resumed_ = false;
};

}  // namespace granary
