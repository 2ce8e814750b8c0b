#pragma once

#include "engine/ui/scroll_list.hpp"
#include "game/screens/game_screen.hpp"

namespace granary {

Path home_folder();

/// Chooses a file to open or to write. A typed name may also be a folder or a whole path.
class FileBrowser : public Sheet {
public:
    enum class Purpose : std::uint8_t { open, save };

    /// `start` is a folder, or for saving the suggested file. `title` is a key in data/lang.
    /// It asks before it chooses a file that would be replaced, and stays open if `chosen` throws.
    FileBrowser(Game& game, std::string title, Purpose purpose, const Path& start,
                std::function<void(const Path&)> chosen);

    void layout(const Canvas& canvas) override;
    void draw(const Canvas& canvas, double blend) override;
    bool handle(const InputEvent& event) override;

    const Path& folder() const { return folder_; }

private:
    struct Entry {
        Path path;
        bool is_folder;
    };

    void enter(const Path& folder);
    void choose(Path path);
    void finish(const Path& path);

    std::string title_;
    Purpose purpose_;
    std::function<void(const Path&)> chosen_;
    Path folder_;
    std::string name_;
    std::vector<Entry> entries_;
    engine::ScrollList list_;
    Rect folder_rect_;
    Rect list_rect_;
};

}  // namespace granary
