#pragma once

#include <optional>
#include <vector>

#include "engine/platform/jobs.hpp"
#include "game/campaign/scorecard.hpp"
#include "game/screens/game.hpp"
#include "game/solver/solve.hpp"
#include "game/view/thumbnail.hpp"

namespace granary {

/// One pack at a glance: its words, the player's progress, and a page of levels with what is proved of each.
class PackPreview {
public:
    PackPreview(Game& game, SharedPackFile file);

    /// True while the levels are being proved.
    bool work();
    void draw(const Canvas& canvas, Rect room) const;

    /// Of the cards on a page.
    void arrange(std::size_t columns, std::size_t rows);
    std::size_t page() const { return page_; }
    std::size_t page_count() const;
    void turn_page(int step);
    std::string summary() const;

private:
    std::size_t levels_on_page() const { return columns_ * rows_; }
    void draw_level(const Canvas& canvas, Rect card, std::size_t level) const;

    Game& game_;
    SharedPackFile file_;
    Scorecard scorecard_;
    std::size_t columns_ = 1;
    std::size_t rows_ = 1;
    std::size_t page_ = 0;
    std::vector<Thumbnail> thumbnails_;
    std::vector<Status> statuses_;  // empty until the proving is done
    std::optional<engine::Job<std::vector<Status>>> proving_;
};

}  // namespace granary
