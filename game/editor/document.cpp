#include "game/editor/document.hpp"

#include <algorithm>
#include <utility>

#include "game/editor/new_levels.hpp"
#include "game/level/limit_messages.hpp"
#include "game/level/limits.hpp"
#include "game/level/stage.hpp"

namespace granary {

namespace {

/// The same however the map is resized.
std::size_t place_of(Cell cell) {
    return static_cast<std::size_t>(cell.y) * limits::kSide + static_cast<std::size_t>(cell.x);
}

/// A cell has room for a tile and a fixture.
bool takes_place_of(const Object& one, const Object& other) {
    return one.at == other.at && one.kind.index() == other.kind.index();
}

}  // namespace

Document::Document(Pack pack, std::size_t level) : pack_(std::move(pack)), index_(level) { note_change(); }

void Document::note_change() {
    ++revision_;
    if (std::exchange(generated_from_, level().recipe) != level().recipe) {
        generated_ = level().recipe ? map_of(level()) : Map();
    }
    note_objects();
}

void Document::note_objects() {
    places_of_objects_.clear();
    for (const Object& object : level().objects) places_of_objects_.insert(place_of(object.at));
}

void Document::show_level(std::size_t level) {
    finish_step();
    index_ = level;
    note_change();
}

Document::Step& Document::open_step() {
    if (open_.changes.empty()) open_.index_before = index_;
    return open_;
}

void Document::make(Change change) { toggle(open_step().changes.emplace_back(std::move(change)), pack_); }

void Document::finish_step() {
    if (open_.changes.empty()) return;
    if (auto* const painted = std::get_if<PaintTiles>(&open_.changes.back())) painted->dabs.shrink_to_fit();
    if (const Format needed = format_needed(level()); needed > pack_.details.format) make(SwapFormat{needed});
    note_change();
    open_.index_after = index_;
    open_.serial = revision_;
    done_.push_back(std::exchange(open_, {}));
    undone_.clear();
}

void Document::finish_topic(Topic topic) {
    if (open_.changes.empty()) return;
    const bool goes_on = topic != Topic::none && !done_.empty() && undone_.empty() && done_.back().topic == topic &&
                         done_.back().index_after == index_ && version() != saved_;
    if (goes_on) {  // the earlier step already holds what was there before both
        open_ = std::move(done_.back());
        done_.pop_back();
    }
    open_.topic = topic;
    finish_step();
}

void Document::take_back(Step& step) {
    for (auto change = step.changes.rbegin(); change != step.changes.rend(); ++change) toggle(*change, pack_);
    index_ = step.index_before;
    note_change();
}

void Document::abandon_step() {
    if (open_.changes.empty()) return;
    take_back(open_);
    open_ = {};
}

void Document::undo() {
    finish_step();
    if (!can_undo()) return;
    take_back(undone_.emplace_back(std::move(done_.back())));
    done_.pop_back();
}

void Document::redo() {
    if (!can_redo()) return;
    Step& step = done_.emplace_back(std::move(undone_.back()));
    undone_.pop_back();
    for (Change& change : step.changes) toggle(change, pack_);
    index_ = step.index_after;
    note_change();
}

std::size_t Document::painted_bytes() const {
    std::size_t bytes = 0;
    for (const Step& step : done_) {
        for (const Change& change : step.changes) {
            if (const auto* const painted = std::get_if<PaintTiles>(&change))
                bytes += painted->dabs.capacity() * sizeof(PaintTiles::Dab);
            if (const auto* const swapped = std::get_if<SwapMap>(&change)) bytes += swapped->map.tiles().size();
        }
    }
    return bytes;
}

void Document::make_drawable() {
    if (!level().recipe) return;
    Level drawn = as_drawn(level(), kDefaultSeed);
    make(SwapMap{index_, std::exchange(drawn.map, {})});
    make(SwapSettings{index_, std::move(drawn)});
}

/// One copy of the objects serves a whole step.
void Document::change_objects(const std::function<void(Objects&)>& edit) {
    std::vector<Change>& changes = open_step().changes;
    if (std::none_of(changes.begin(), changes.end(),
                     [](const Change& change) { return std::holds_alternative<SwapObjects>(change); }))
        changes.emplace_back(SwapObjects{index_, level().objects});
    edit(pack_.levels[index_].objects);
    ++revision_;
}

void Document::remove_mouse() {
    if (const auto old = find_first(map(), Tile::mouse)) set_tile(*old, Tile::road);
    if (!has_tile(level(), Tile::mouse)) return;
    change_objects([](Objects& objects) {
        std::erase_if(objects, [](const Object& object) { return object.kind == ObjectKind(Tile::mouse); });
    });
}

void Document::place(Object object) {
    if (!map().contains(object.at)) return;
    if (level().objects.size() >= limits::kObjects) throw Failure(too_many_objects());
    make_drawable();
    if (object.kind == ObjectKind(Tile::mouse)) remove_mouse();
    if (!can_stand_on(object.kind, map()[object.at], level().view)) set_tile(object.at, Tile::road);
    const bool is_alone = places_of_objects_.insert(place_of(object.at)).second;
    change_objects([&](Objects& objects) {
        const auto old = is_alone ? objects.end()
                                  : std::find_if(objects.begin(), objects.end(),
                                                 [&](const Object& other) { return takes_place_of(object, other); });
        (old == objects.end() ? objects.emplace_back() : *old) = std::move(object);
    });
}

Objects Document::objects_at(Cell cell) const {
    Objects found;
    std::copy_if(level().objects.begin(), level().objects.end(), std::back_inserter(found),
                 [cell](const Object& object) { return object.at == cell; });
    const Object tile{cell, map().at_or(cell, Tile::wall)};
    const bool takes_properties = std::any_of(kProperties.begin(), kProperties.end(),
                                              [&](const PropertyInfo& row) { return row.applies_to(tile.kind); });
    if (takes_properties &&
        std::none_of(found.begin(), found.end(), [&](const Object& object) { return takes_place_of(tile, object); }))
        found.push_back(tile);
    return found;
}

void Document::edit_object(Topic topic, const Object& object) {
    finish_step();
    if (object.properties.empty() && object.kind == ObjectKind(map()[object.at])) {  // the tile says it all
        change_objects([&](Objects& objects) {
            std::erase_if(objects, [&](const Object& other) { return takes_place_of(object, other); });
        });
    } else {
        place(object);
    }
    finish_topic(topic);
}

void Document::paint(Cell cell, Tile tile) {
    if (!map().contains(cell)) return;
    if (!places_of_objects_.empty() && places_of_objects_.erase(place_of(cell)) > 0)
        change_objects([cell](Objects& objects) {
            std::erase_if(objects, [cell](const Object& object) { return object.at == cell; });
        });
    if (map()[cell] == tile) return;
    make_drawable();
    if (tile == Tile::mouse) remove_mouse();
    set_tile(cell, tile);
}

void Document::set_tile(Cell cell, Tile tile) {
    std::vector<Change>& changes = open_step().changes;
    if (changes.empty() || !std::holds_alternative<PaintTiles>(changes.back()))
        changes.emplace_back(PaintTiles{index_});
    Map& painted = pack_.levels[index_].map;
    std::get<PaintTiles>(changes.back())
        .dabs.push_back({static_cast<std::uint32_t>(painted.index_of(cell)), std::exchange(painted[cell], tile)});
    ++revision_;
}

void Document::resize(const Area& frame) {
    const auto [shorter, longer] = std::minmax({frame.width(), frame.height()});
    if (shorter < 1 || longer < 2 || longer > limits::kSide)
        throw Failure("editor.bad-size", {{"limit", limits::kSide}});
    finish_step();
    if (frame == map().area()) return;
    make_drawable();
    const Tile filler = level().view == View::maze ? Tile::wall : Tile::road;
    map().area().each([&](Cell cell) {
        if (!frame.contains(cell)) paint(cell, filler);
    });
    const Area kept = map().area().within(frame);
    make(Reframe{index_, frame, filler});
    change_objects([&frame](Objects& objects) {
        for (Object& object : objects) object = moved(object, Cell{} - frame.first);
    });
    note_objects();
    if (level().view == View::side && has_cells(kept))
        carry_ground_on({kept.first - frame.first, kept.last - frame.first});
    finish_step();
}

void Document::carry_ground_on(const Area& kept) {
    for (int x = 0; x < map().width(); ++x) {
        Cell surface{std::clamp(x, kept.first.x, kept.last.x), kept.last.y};
        if (map()[surface] != Tile::wall) continue;
        while (surface.y > kept.first.y && map()[surface + Direction::up] == Tile::wall) --surface.y;
        Area{{x, surface.y}, {x, map().height() - 1}}.each([this](Cell cell) { paint(cell, Tile::wall); });
    }
}

void Document::replace_map(Map map, Objects objects) {
    finish_step();
    change_settings([](Level& settings) { settings.recipe.reset(); });
    make(SwapMap{index_, std::move(map)});
    make(SwapObjects{index_, std::move(objects)});
    finish_step();
}

void Document::change_settings(const std::function<void(Level&)>& edit) {
    Level& current = pack_.levels[index_];
    Map set_aside = std::exchange(current.map, {});
    Objects objects_set_aside = std::exchange(current.objects, {});
    Level settings = current;
    edit(settings);
    const bool differs = settings != current;
    current.map = std::move(set_aside);
    current.objects = std::move(objects_set_aside);
    if (differs) make(SwapSettings{index_, std::move(settings)});
}

void Document::edit_settings(Topic topic, const std::function<void(Level&)>& edit) {
    finish_step();
    change_settings(edit);
    finish_topic(topic);
}

void Document::set_view(View view) {
    finish_step();
    if (view == level().view) return;
    make_drawable();
    if (level().objects.empty() && map() == starting_level(level().view).map)
        make(SwapMap{index_, starting_level(view).map});
    map().area().each([&](Cell cell) {
        if (!info(map()[cell]).in_view(view)) set_tile(cell, Tile::road);
    });
    change_objects([view](Objects& objects) { objects = in_view(std::move(objects), view); });
    change_settings([view](Level& settings) {
        settings.view = view;
        if (settings.theme == starting_level(cycled(view, 1)).theme) settings.theme = starting_level(view).theme;
    });
    finish_step();
}

void Document::edit_details(Topic topic, const std::function<void(PackDetails&)>& edit) {
    finish_step();
    PackDetails details = pack_.details;
    edit(details);
    if (details != pack_.details) make(SwapDetails{std::move(details)});
    finish_topic(topic);
}

void Document::add_level(Level level) {
    if (pack_.levels.size() >= limits::kLevels) throw Failure(too_many_levels());
    finish_step();
    level.format = pack_.details.format;
    make(ShelveLevel{index_ + 1, std::move(level)});
    ++index_;
    finish_step();
}

void Document::add_levels(std::vector<Level> levels) {
    if (pack_.levels.size() + levels.size() > limits::kLevels) throw Failure(too_many_levels());
    finish_step();
    if (const Format needed = format_needed(Pack{{}, levels}); needed > pack_.details.format) make(SwapFormat{needed});
    for (Level& level : levels) {
        fit_to_join(level, pack_);
        level.runs.clear();
        make(ShelveLevel{index_ + 1, std::move(level)});
        ++index_;
    }
    finish_step();
}

void Document::duplicate_level() {
    Level copy = level();
    copy.id.clear();  // an id is unique in its pack
    add_level(std::move(copy));
}

void Document::remove_level() {
    if (pack_.levels.size() == 1) return;
    finish_step();
    make(ShelveLevel{index_, std::nullopt});
    index_ = std::min(index_, pack_.levels.size() - 1);
    finish_step();
}

void Document::move_level(int step) {
    const std::size_t to = step < 0 ? index_ - 1 : index_ + 1;
    if (to >= pack_.levels.size()) return;
    finish_step();
    make(SwapLevels{index_, to});
    index_ = to;
    finish_step();
}

}  // namespace granary
