#pragma once

#include <vector>

#include "game/screens/journey/pack_screen.hpp"
#include "game/view/thumbnail.hpp"

namespace granary {

/// A pack's levels as cards, a chapter or twelve levels to a page.
class LevelSelect : public PackScreen {
public:
    LevelSelect(Game& game, SharedPackFile file);

    const char* name() const override { return "levels"; }
    void layout(const Canvas& canvas) override;
    void draw(const Canvas& canvas, double blend) override;
    bool handle(const InputEvent& event) override;
    void resume() override;

private:
    void reopen(SharedPackFile saved) override { game().screens.push<LevelSelect>(game(), std::move(saved)); }
    void show_level(std::size_t level);
    void turn_page(int step);
    void lay_out_header(const Canvas& canvas);
    void draw_level(const Canvas& canvas, std::size_t level) const;

    std::vector<LevelRange> pages_;
    std::size_t page_ = 0;
    std::vector<Thumbnail> thumbnails_;  // of this page
    Rect header_;
    Rect score_icon_;
    Rect medal_icon_;
};

}  // namespace granary
