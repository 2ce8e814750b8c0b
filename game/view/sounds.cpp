#include "game/view/sounds.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "game/view/ambience.hpp"
#include "game/view/themes.hpp"
#include "game/world/maze/maze.hpp"

namespace granary {
namespace {

constexpr int kEarshot = 12;  // tiles

const char* sound_of(Event::Kind kind) {
    using enum Event::Kind;
    switch (kind) {
        case arrived: return "mud";
        case took_grain: return "grain-1";
        case took_clock: return "clock";
        case took_bait:
        case took_key: return "key";
        case won: return "win";
        case timed_out: return "loss";
        case caught: return "caught";
        case passed_door: return "door";
        case found_passage:
        case left_burrow:
        case burrowed: return "burrow";
        case ate_bait:
        case cat_startled: return "meow";
        case jumped: return "jump";
        case landed: return "land";
        case opened_box:
        case bumped: return "bump";
        case dropped_board:
        case broke_crate: return "crate";
        case grew: return "grow";
        case shrank: return "shrink";
        case stomped:
        case beat_creature: return "stomp";
        case kicked: return "kick";
        case dropped_bait:
        case threw: return "throw";
        case exploded: return "explosion";
        case reached_checkpoint:
        case came_back: return "checkpoint";
        case pushed: return "push";
        case slid: return "slide";
        case stored_sack: return "store";
        case filled_ditch:
        case broke_board: return "splash";
        case pulled_lever: return "lever";
        case moved_gate: return "gate";
        case tom_stepped: return "tom-step";
        case bounced: return "spring";
        case cracked_board: return "creak";
        case clung: return "cling";
        case tom_crouched: return "growl";
        case tom_pounced: return "pounce";
    }
    return "";
}

bool hears_trap_snap(const World& world) {
    constexpr Cell near{4, 4};
    if (world.stage->view != View::maze || trap_beat(world.ticks) != Beat::shut ||
        trap_beat(world.ticks - 1) == Beat::shut)
        return false;
    bool found = false;
    Area{world.mouse.cell() - near, world.mouse.cell() + near}.each(
        [&](Cell cell) { found = found || (world.tile_at(cell) == Tile::trap && !world.has_sack(cell)); });
    return found;
}

bool is_mouse_hunted(const World& world) {
    bool found = false;
    world.actors.each([&](engine::Handle /*handle*/, const Actor& actor) {
        if (const auto* const cat = std::get_if<Cat>(&actor.kind)) found = found || cat->is_alert();
        if (const auto* const tom = std::get_if<Tom>(&actor.kind)) found = found || tom->mood != Tom::Mood::asleep;
    });
    return found;
}

/// An untimed attempt has been lent more time than it can use.
bool is_time_short(const World& world) {
    return world.stage->has_time_limit && world.ticks_left <= kHurrySeconds * rules::kTicksPerSecond;
}

}  // namespace

std::string SoundCues::footstep_on(Tile tile) {
    const bool crunches = look_of(theme_).is_snowy && tile != Tile::ice && tile != Tile::board;
    return (crunches ? "snow-step-" : "step-") + std::to_string(1 + (steps_++ % 2));
}

/// A streak climbs the scale, and stays on the top note.
std::string SoundCues::grain_note_at(int tick) {
    constexpr int grain_notes = 10;
    constexpr int streak_ticks = 45;
    const int pause = tick - std::exchange(last_grain_tick_, tick);  // negative after a rewind
    grain_streak_ = pause < 0 || pause > streak_ticks ? 1 : std::min(grain_streak_ + 1, grain_notes);
    return "grain-" + std::to_string(grain_streak_);
}

void SoundCues::follow_tension(const World& world) {
    constexpr int lingering_ticks = 2 * rules::kTicksPerSecond;
    ticks_until_calm_ = is_mouse_hunted(world) ? lingering_ticks : std::max(0, ticks_until_calm_ - 1);
    const bool is_under_way = world.has_started() && world.outcome == Outcome::unfinished;
    if (!is_under_way) ticks_until_calm_ = 0;
    is_tense_ = is_under_way && (ticks_until_calm_ > 0 || is_time_short(world));
}

std::vector<std::string> SoundCues::observe(const World& world, const Events& events) {
    constexpr int urgent_seconds = 3;
    follow_tension(world);
    std::vector<std::string> sounds;
    for (const Event& event : events) {
        const Cell apart = event.cell() - world.mouse.cell();
        if (std::max(std::abs(apart.x), std::abs(apart.y)) > kEarshot) continue;
        if (event.kind == Event::Kind::arrived && world.tile_at(event.cell()) != Tile::mud) {
            sounds.push_back(footstep_on(world.tile_at(event.cell())));
        } else if (event.kind == Event::Kind::took_grain) {
            sounds.push_back(grain_note_at(world.ticks));
        } else if (std::find(sounds.begin(), sounds.end(), sound_of(event.kind)) == sounds.end()) {
            sounds.emplace_back(sound_of(event.kind));
        }
        if (event.kind == Event::Kind::arrived && rustle_at(world.stage->map, theme_, event.cell()))
            sounds.emplace_back("rustle");
    }
    if (!world.has_started() || world.outcome != Outcome::unfinished) return sounds;
    if (hears_trap_snap(world)) sounds.emplace_back("trap-snap");
    const int seconds_left = world.ticks_left / rules::kTicksPerSecond;
    if (world.ticks_left % rules::kTicksPerSecond == 0 && seconds_left <= kHurrySeconds)
        sounds.emplace_back(seconds_left <= urgent_seconds ? "tick-urgent" : "tick");
    return sounds;
}

}  // namespace granary
