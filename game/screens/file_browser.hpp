#pragma once

#include "engine/ui/scroll_list.hpp"
#include "game/screens/game_screen.hpp"

namespace granary {

/// Chooses a file to open or to write. A typed name may also be a folder or a whole path.
class FileBrowser : public Sheet {
public:
    using Purpose = engine::FilePicker::Purpose;

    /// It stays open if `chosen` throws.
    FileBrowser(Game& game, engine::FilePicker::Request request);

    const char* name() const override { return "files"; }
    void layout(const Canvas& canvas) override;
    bool handle(const InputEvent& event) override;

    const Path& folder() const { return folder_; }

private:
    static constexpr const char* kPackExtension = ".yaml";
    struct Entry {
        Path path;
        bool is_folder;
    };

    void draw_pictures(const Canvas& canvas) override;
    std::string folder_text(const Canvas& canvas, double width) const;
    bool is_of_its_kind(const Path& path) const;
    void enter(const Path& folder);
    void choose(Path path);
    void finish(const Path& path);

    std::string title_;
    Purpose purpose_;
    std::function<void(const Path&)> chosen_;
    Path folder_;
    std::string name_;
    std::string extension_ = kPackExtension;  ///< for a name that is typed without it
    std::vector<Entry> entries_;
    engine::ScrollList list_;
    Rect list_rect_;
};

/// For a system that has none.
class OwnFilePicker : public engine::FilePicker {
public:
    explicit OwnFilePicker(Game& game) : game_(game) {}

    void pick(Request request) override { game_.screens.push<FileBrowser>(game_, std::move(request)); }

private:
    Game& game_;
};

}  // namespace granary
