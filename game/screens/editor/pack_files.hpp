#pragma once

#include "game/editor/project.hpp"
#include "game/screens/dialog.hpp"

namespace granary {

/// The editor's saving, opening and leaving, with every question that keeps work from being lost.
class PackFiles {
public:
    PackFiles(Game& game, GameScreen& editor, Project& project) : game_(game), editor_(editor), project_(project) {}

    /// `then` runs only after a save that worked.
    void save(const Action& then = {});
    /// A browser has no folders to choose from, so there it saves among the player's packs.
    void save_as(const Action& then = {});
    /// A browser's way to a file: a copy of the pack as it is now.
    void download();
    /// Once a frame. True while there is more to do.
    bool follow_saving();
    bool is_saving() const { return project_.is_writing() || project_.is_proving(); }
    void browse();
    void offer_recent();
    /// A pack takes this one's place; somebody else's maze becomes a level of it.
    void open(const Path& path);
    /// Those of a pack, or of somebody else's maze or puzzles, go after the level in view.
    void add_levels(const std::string& bytes, const Path& path);
    /// Once a frame. A file that another program has changed is read again, unless there are edits to lose.
    void follow_outside();
    void share();
    void start_new();
    void leave();
    /// Runs `then` once the edits are saved or given up.
    void settle_edits(const Action& then);

private:
    bool is_saved() const;
    void reload();
    Choice save_as_choice(Action then);
    void write(const Path& path, const Action& then);
    void finish_saving(const Action& then);
    void replace_with(const Draft& draft);
    Path suggested_path() const;

    Game& game_;
    GameScreen& editor_;
    Project& project_;
    /// Tells one player's nameless pack from another's, since the file's name is its id.
    static constexpr Seed kLeastNumber = 1000;
    static constexpr Seed kNumbers = 9000;
    Seed number_ = kLeastNumber + (game_.deal_seed() % kNumbers);
    Action after_save_;
    std::filesystem::file_time_type seen_time_;
    bool was_name_asked_ = false;
};

}  // namespace granary
