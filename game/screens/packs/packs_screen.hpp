#pragma once

#include "engine/ui/scroll_list.hpp"
#include "game/screens/game_screen.hpp"
#include "game/screens/packs/pack_preview.hpp"

namespace granary {

/// The built-in packs and the player's own, to play, edit, share or remove.
class PacksScreen : public GameScreen {
public:
    explicit PacksScreen(Game& game);

    void layout(const Canvas& canvas) override;
    void draw(const Canvas& canvas, double blend) override;
    bool handle(const InputEvent& event) override;
    void resume() override { is_stale_ = true; }
    bool work() override;

    const Library::Entry& chosen() const { return entries_[chosen_]; }
    /// The chosen pack's progress and proofs, or what is wrong with it.
    std::string summary() const;

private:
    void reload(const Path& wanted);
    void choose(std::size_t row);
    void play();
    void ask_to_remove();
    void lay_out_list(Rect room);
    void lay_out_actions(Rect room);

    std::vector<Library::Entry> entries_;
    std::vector<std::string> tallies_;
    std::size_t chosen_ = 0;
    std::optional<PackPreview> preview_;
    engine::ScrollList list_;
    Rect list_panel_;
    Rect list_rect_;
    Rect pack_panel_;
    Rect preview_rect_;
    bool is_stale_ = false;
};

}  // namespace granary
