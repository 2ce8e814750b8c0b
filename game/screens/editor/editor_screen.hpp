#pragma once

#include "game/screens/editor/commands.hpp"
#include "game/screens/editor/map_pane.hpp"
#include "game/screens/editor/pack_files.hpp"
#include "game/screens/editor/pointers.hpp"

namespace granary {

/// The level editor. It holds the parts together; its panels, commands and file dialogs have files of their own.
class EditorScreen : public GameScreen {
public:
    EditorScreen(Game& game, Draft draft);

    const char* name() const override { return "editor"; }
    void describe(engine::Outline& outline) const override;
    void layout(const Canvas& canvas) override;
    void draw(const Canvas& canvas, double blend) override;
    bool handle(const InputEvent& event) override;
    bool work() override;
    bool may_quit() override;

    Project& project() { return project_; }
    Document& document() { return project_.document(); }
    Tools& tools() { return tools_; }
    MapPane& pane() { return pane_; }
    PackFiles& files() { return files_; }
    const LiveCheck& check() const { return check_; }
    const std::vector<EditorCommand>& commands() const { return commands_; }

    const EditorCommand& command(const std::string& id) const;
    void run(const std::string& id);
    /// Of what stands under the cursor.
    void show_properties();
    void playtest(bool from_cursor);
    /// Shown in place of the verdict while a field that can't be read has the focus.
    void complain(const std::string& field_id, std::string problem) { complaint_ = {field_id, std::move(problem)}; }
    /// The words of the status line.
    std::string status() const;
    /// Empty for a level without grain, or without a win.
    std::string grain_status() const;
    /// The end of the last playtest, if that was an unassisted win of the level as it is. Else null.
    const World* own_win() const;
    /// A win that the live check didn't find.
    void keep_win(const Recording& recording);

    void close_drawer() { drawer_ = Drawer::none; }

private:
    /// The panel that a phone shows in place of the map.
    enum class Drawer : std::uint8_t { none, tiles, level };

    bool handle_key(const InputEvent& event);
    void follow_document();
    void follow_tools();
    std::string verdict_status() const;
    void place_panels(Rect& room);
    void lay_out_map_buttons();
    void lay_out_status(Rect bar);
    void draw_footer_hints(const Canvas& canvas) const;

    Project project_;
    Tools tools_;
    MapPane pane_;
    PackFiles files_;
    LiveCheck check_;
    Pointers pointers_;
    std::vector<EditorCommand> commands_;
    std::size_t level_in_view_;
    Format format_;
    Drawer drawer_ = Drawer::none;
    bool is_level_new_ = true;
    std::pair<std::string, std::string> complaint_;
    std::string own_win_;
    std::optional<engine::Job<Trail>> tracing_;
    std::optional<Trail> trail_;
    std::string tested_;          // the fingerprint of the level that the trail is of
    std::uint64_t compared_ = 0;  // the revision that this was last compared with
    bool is_trail_a_proof_ = false;
    Rect top_bar_;
    Rect status_bar_;
    Rect palette_;
    Rect settings_;
    Rect tile_help_;
    Rect divider_;
    Rect verdict_icon_;
    Rect hints_;  // empty while buttons take their place
};

}  // namespace granary
