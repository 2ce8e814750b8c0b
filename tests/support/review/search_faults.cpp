#include <fmt/format.h>

#include "game/solver/steps/step_search.hpp"
#include "game/world/score.hpp"
#include "tests/support/review/faults.hpp"
#include "tests/support/unhurried.hpp"

namespace granary {
namespace {

/// A tool is taken away, and no win within par may remain. A danger is taken away too, and the win that is then found
/// must fail, or miss par, with the danger back.
struct Feature {
    std::string_view name;
    std::string_view tiles;
    Tile in_their_place;
    bool is_danger = false;
};

constexpr auto kFeatures = std::to_array<Feature>({
    {"key", "xyz", Tile::road},       {"clock", "+", Tile::road},       {"burrow", "123456789", Tile::road},
    {"sack", "S", Tile::wall},        {"ditch", "w", Tile::wall},       {"plate", "PQR", Tile::wall},
    {"lever", "l", Tile::road},       {"bait", "b", Tile::road},        {"board", "%", Tile::wall},
    {"false-wall", ":", Tile::wall},  {"spring", "s", Tile::wall},      {"lift", "", Tile::road},
    {"timber", "|", Tile::wall},      {"ladder", "H", Tile::road},      {"plank", "=", Tile::road},
    {"mushroom", "m", Tile::road},    {"fire-flower", "f", Tile::road}, {"turtle", "t", Tile::road},
    {"ghost", "g", Tile::road, true}, {"cat", "C", Tile::road, true},   {"trap", "^", Tile::road, true},
    {"mud", "~", Tile::road, true},   {"tom", "T", Tile::road, true},   {"ice", "_", Tile::road, true},
});

Level without(Level level, const Feature& feature) {
    const auto is_it = [&](Tile tile) { return feature.tiles.find(static_cast<char>(tile)) != std::string_view::npos; };
    Tile substitute = feature.in_their_place;
    if (level.view == View::side && feature.name == "board") substitute = Tile::road;
    if (level.view == View::side && feature.name == "ice") substitute = Tile::wall;
    std::replace_if(level.map.tiles().begin(), level.map.tiles().end(), is_it, substitute);
    std::erase_if(level.objects, [&](const Object& object) {
        const Tile* const tile = std::get_if<Tile>(&object.kind);
        if (tile == nullptr) return name_of(object.kind) == feature.name;
        return is_it(*tile) || is_it(object.get<Tile>(Property::holds).value_or(Tile::grain)) ||
               is_it(level.map.at_or(object.at, Tile::road));
    });
    return level;
}

bool is_within_par(const Level& level, const World& end) {
    return end.outcome == Outcome::won &&
           (level.par_moves ? end.pieces.moves <= *level.par_moves : beats_par(level, end.ticks));
}

class Inquiry {
public:
    /// "Not known" shows something only from a budget that wins the whole level several times over.
    explicit Inquiry(const Level& level) : level_(level), stage_(make_stage(level)) {
        constexpr std::int64_t margin = 3;
        constexpr std::int64_t least_checks = 150;
        std::int64_t used = 0;
        verdict_ = solve(stage_, Budget([&used](int /*done*/) { return ++used < kChecksForALevel; }));
        checks_ = std::max(least_checks, margin * used);
    }

    Faults faults(const DesignNotes& notes) const {
        if (verdict_.status != Status::winnable) return {"the solver doesn't win it"};
        Faults found;
        const World fastest = replay(stage_, verdict_.recording);
        if (fastest.grain < stage_->grain &&
            score_of(fastest).total() >= score_of(replay(stage_, parse_recording(level_.grain_proof))).total())
            found.emplace_back("the grain-proof doesn't outscore the solver's run");
        if (verdict_.moves) add_puzzle_faults(found);
        for (const std::string& name : notes.features) {
            const auto feature = std::find_if(kFeatures.begin(), kFeatures.end(),
                                              [&name](const Feature& row) { return row.name == name; });
            if (feature == kFeatures.end() || (!is_in_level(*feature) && name != "plate")) {
                found.push_back(fmt::format("it has no feature '{}'", name));
            } else if (!verdict_.moves && !matters(*feature)) {
                found.push_back(fmt::format("par can be met without regard to its feature '{}'", name));
            }
        }
        return found;
    }

private:
    bool is_in_level(const Feature& feature) const { return without(level_, feature) != level_; }

    std::optional<Verdict> win_of(const Level& level) const {
        if (unplayable_reason(level)) return std::nullopt;
        const SharedStage stage = make_stage(level);
        Verdict verdict = solve(stage, Budget::unlimited().at_most(checks_));
        if (verdict.status != Status::winnable) return std::nullopt;
        if (!verdict.moves && verdict.way && verdict_.moves) {  // it has ceased to be a puzzle
            verdict.moves.emplace();
            for (const Direction direction : *verdict.way) verdict.moves->push_back(move_of(direction));
        }
        return verdict;
    }

    bool matters(const Feature& feature) const {
        const Level other = without(level_, feature);
        // From the side, Old Tom is slower than any good run. He is there to catch a mouse that dawdles.
        if (level_.view == View::side && feature.name == "tom") return catches_a_dawdler();
        const auto win = win_of(other);
        if (!win) return true;
        if (!feature.is_danger) {
            return win->moves ? std::cmp_greater(win->moves->size(), level_.par_moves.value_or(0))
                              : !is_within_par(level_, replay(make_stage(other), win->recording));
        }
        if (win->moves)
            return !is_within_par(level_, played_moves(World(stage_), *win->moves, Budget::unlimited())->second);
        const bool is_plain_run = feature.name == "mud" && win->way;
        return !is_within_par(level_, replay(stage_, is_plain_run ? recording_of(*stage_, *win->way) : win->recording));
    }

    bool catches_a_dawdler() const {
        World world(stage_);
        Playback playback(verdict_.recording);
        while (world.ticks < verdict_.ticks / 2 || !world.mouse.is_grounded) {
            const auto input = playback.next();
            if (!input) return false;
            step(world, *input);
        }
        for (int tick = 0; tick < 10 * rules::kTicksPerSecond; ++tick) {
            step(world, {});
            if (world.outcome == Outcome::caught || world.runner.coming_back > 0) return true;
        }
        return false;
    }

    /// Whether taking a piece away changes the fewest moves, for a win or for all the grain.
    bool changes_puzzle(const Level& other) const {
        if (unplayable_reason(other)) return true;
        const auto fewest = [](const Level& level, Goal goal) {
            constexpr std::size_t most_states = 1'000'000;
            const SharedStage stage = make_stage(level);
            if (!stage->has_step_rules) return std::size_t{0};
            return shortest_win(World(stage), goal, most_states, Budget::unlimited()).moves.value_or(Moves{}).size();
        };
        return fewest(other, Goal::win) != verdict_.moves->size() ||
               fewest(other, Goal::win_with_all_grain) != fewest(level_, Goal::win_with_all_grain);
    }

    void add_puzzle_faults(Faults& found) const {
        const int fewest = static_cast<int>(verdict_.moves->size());
        if (!verdict_.is_shortest) found.emplace_back("the solver can't prove its shortest win");
        if (level_.par_moves > fewest + (fewest / 10))
            found.push_back(fmt::format("par is more than a tenth above the fewest moves, {}", fewest));
        for (const Feature& feature : kFeatures) {
            // A ditch may do its work by being in the way, and a false wall by hiding grain, so those are judged below.
            if (feature.name == "ditch" || feature.name == "false-wall" || !is_in_level(feature)) continue;
            if (!matters(feature)) found.push_back(fmt::format("par can be met without regard to '{}'", feature.name));
        }
        level_.map.area().each([&](Cell cell) {
            const Tile tile = level_.map[cell];
            if (std::string_view("Sl").find(static_cast<char>(tile)) == std::string_view::npos) return;
            Level other = level_;
            other.map[cell] = Tile::road;
            if (!changes_puzzle(other))
                found.push_back(fmt::format("the {} at {},{} is idle", info(tile).name, cell.x, cell.y));
        });
        for (const Tile tile : {Tile::ditch, Tile::board, Tile::false_wall}) {
            Level other = level_;
            const Tile plain = tile == Tile::false_wall ? Tile::wall : Tile::road;
            std::replace(other.map.tiles().begin(), other.map.tiles().end(), tile, plain);
            if (other != level_ && !changes_puzzle(other))
                found.push_back(fmt::format("every {} is idle", info(tile).name));
        }
    }

    const Level& level_;
    SharedStage stage_;
    Verdict verdict_;
    std::int64_t checks_ = 0;
};

}  // namespace

Faults search_faults(const Level& level, const DesignNotes& notes) { return Inquiry(level).faults(notes); }

}  // namespace granary
