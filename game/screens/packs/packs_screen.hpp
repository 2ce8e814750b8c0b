#pragma once

#include "engine/ui/scroll_list.hpp"
#include "game/screens/game_screen.hpp"
#include "game/screens/packs/pack_preview.hpp"

namespace granary {

/// The built-in packs and the player's own, to play, edit, share or remove.
class PacksScreen : public GameScreen {
public:
    explicit PacksScreen(Game& game);

    const char* name() const override { return "packs"; }
    void describe(engine::Outline& outline) const override;
    void layout(const Canvas& canvas) override;
    void draw(const Canvas& canvas, double blend) override;
    bool handle(const InputEvent& event) override;
    void resume() override { is_stale_ = true; }
    bool work() override;
    bool is_animating() const override;

    const Library::Entry& chosen() const { return chosen_; }
    /// The chosen pack's progress and proofs, or what is wrong with it.
    std::string summary() const;

private:
    struct Row {
        PackLabel label;
        SharedPackFile built_in{};
        std::string tally{};  // empty until the pack has been read whole
        bool is_broken = false;
    };

    void reload(const Path& wanted);
    void choose(std::size_t row);
    void note_tally(Row& row, const SharedPackFile& file);
    bool tally_rows_in_sight();
    void play();
    void share();
    void ask_to_remove();
    void lay_out_list(Rect room);
    void lay_out_actions(Rect room);

    std::vector<Row> rows_;
    std::vector<std::size_t> rows_in_sight_;
    std::optional<engine::Job<std::pair<std::size_t, SharedPackFile>>> tallying_;
    std::size_t chosen_row_ = 0;
    Library::Entry chosen_;
    std::optional<PackPreview> preview_;
    engine::ScrollList list_;
    Rect list_panel_;
    Rect list_rect_;
    Rect pack_panel_;
    Rect preview_rect_;
    bool is_stale_ = false;
};

}  // namespace granary
