#pragma once

#include <functional>
#include <unordered_set>

#include "game/editor/change.hpp"

namespace granary {

/// What is being typed. Edits of the same topic in a row, such as the letters of a name, are one step.
enum class Topic : std::uint8_t {
    none,
    level_name,
    level_hint,
    level_chapter,
    level_time,
    level_par,
    object_text,
    pack_name,
    pack_author,
    pack_description,
    pack_id
};

/// The pack being edited, the level in view, and a history without limit.
/// `paint` and `place` add to an open step, which `finish_step` closes. Every other edit is a step by itself.
/// A step that brings in a piece of a newer format raises the pack's.
class Document {
public:
    explicit Document(Pack pack, std::size_t level = 0);

    const Pack& pack() const { return pack_; }
    std::size_t index() const { return index_; }
    const Level& level() const { return pack_.levels[index_]; }
    /// For a generated level, the maze that it gives. The first change to its tiles makes that its map.
    const Map& map() const { return level().recipe ? generated_ : level().map; }
    /// Changes whenever the pack or the level in view does.
    std::uint64_t revision() const { return revision_; }
    void show_level(std::size_t level);

    /// Ignores a cell outside the map. It replaces the cell's objects too. Painting the mouse moves it.
    void paint(Cell cell, Tile tile);
    /// Ignores a place outside the map. A tile that leaves the object no room becomes road.
    void place(Object object);
    /// The cell's objects, and one without properties for a tile that could have some.
    Objects objects_at(Cell cell) const;
    void finish_step();
    /// Takes back the open step, as if it had never begun.
    void abandon_step();

    /// `frame` is in today's coordinates. Throws a Failure for a size out of bounds.
    void resize(const Area& frame);
    void replace_map(Map map, Objects objects = {});
    /// `edit` gets neither map nor objects.
    void edit_settings(Topic topic, const std::function<void(Level&)>& edit);
    /// Puts the object in place of the one of its kind in its cell.
    void edit_object(Topic topic, const Object& object);
    /// Tiles that the new view doesn't have become road, and such objects go.
    void set_view(View view);
    void edit_details(Topic topic, const std::function<void(PackDetails&)>& edit);
    /// The next edit is a new step, whatever its topic.
    void end_topic() {
        if (!done_.empty()) done_.back().topic = Topic::none;
    }
    /// After the level in view.
    void add_level(Level level);
    /// Of another pack, as one step. One whose id is taken here loses it.
    void add_levels(std::vector<Level> levels);
    void duplicate_level();
    /// Does nothing to the only level.
    void remove_level();
    /// One place up (-1) or down (1), if there is room.
    void move_level(int step);

    bool can_undo() const { return !done_.empty() || !open_.changes.empty(); }
    bool can_redo() const { return !undone_.empty() && open_.changes.empty(); }
    /// Each shows the level that it changes.
    void undo();
    void redo();
    /// The memory that painted tiles take in the history.
    std::size_t painted_bytes() const;

    /// Names a place in the history: undoing back to it gives the same.
    using Version = std::uint64_t;
    Version version() const { return done_.empty() ? 0 : done_.back().serial; }
    bool is_edited() const { return !open_.changes.empty() || version() != saved_; }
    void mark_saved(Version saved) { saved_ = saved; }
    void mark_unsaved() { saved_.reset(); }

private:
    struct Step {
        std::vector<Change> changes;
        Topic topic = Topic::none;
        std::size_t index_before = 0;
        std::size_t index_after = 0;
        std::uint64_t serial = 0;
    };

    Step& open_step();
    void make(Change change);
    void change_settings(const std::function<void(Level&)>& edit);
    void make_drawable();
    void change_objects(const std::function<void(Objects&)>& edit);
    void note_objects();
    void set_tile(Cell cell, Tile tile);
    void remove_mouse();
    /// Continues the ground at the edges of `kept` to the map's, so that a larger side level gains no pit.
    void carry_ground_on(const Area& kept);
    void finish_topic(Topic topic);
    void take_back(Step& step);
    void note_change();

    Pack pack_;
    std::size_t index_;
    Map generated_;
    std::optional<Recipe> generated_from_;
    std::unordered_set<std::size_t> places_of_objects_;  // so that painting needn't look through them
    Step open_;
    std::vector<Step> done_;
    std::vector<Step> undone_;
    std::optional<std::uint64_t> saved_ = 0;
    std::uint64_t revision_ = 0;
};

}  // namespace granary
