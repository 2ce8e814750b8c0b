#pragma once

#include "game/files/recent_packs.hpp"
#include "game/screens/game_screen.hpp"

namespace granary {

/// The first time, three short notes point at drawing, testing and sharing. Each stays until that has been done.
class Pointers {
public:
    enum class Step : std::uint8_t { draw, test, share, over };

    explicit Pointers(const Path& player_folder)
        : recent_(player_folder), step_(recent_.is_editor_new() ? Step::draw : Step::over) {}

    void note_done(Step done);
    /// At the top of the map's room. `draw` comes before the form is drawn.
    void layout(GameScreen& editor, Rect room);
    void draw(const Canvas& canvas, GameScreen& editor) const;

private:
    RecentPacks recent_;
    Step step_;
    Rect card_;
};

}  // namespace granary
