#include "game/solver/side/jump_model.hpp"

#include <limits>
#include <queue>
#include <tuple>
#include <utility>

#include "game/solver/side/flight.hpp"
#include "game/solver/side/lift_track.hpp"

// The map is cut into strips, four to a tile. From each place where a flight can start, the model floods all the strips
// that the best flight could touch, and notes the highest that the feet could be there. Walls only bound the flood, and
// whatever can open, break or go is taken both as open and as a foothold. Every turtle and shell is at once in all the
// places that it could ever come to, and each ghost gives one more jump from anywhere.
namespace granary {
namespace {

using engine::Shape;

constexpr int kStripsInATile = 4;
constexpr Fixed kStrip = kTile / kStripsInATile;
constexpr Fixed kNever = std::numeric_limits<Fixed>::max();  // as a height on the map, where down is more

bool is_rock(Tile tile) { return is_masonry(tile) || tile == Tile::grain_box; }
bool may_bear(Tile tile) {
    return tile == Tile::ladder || is_hurdle(tile) || info(tile).shape_in(View::side) != Shape::open;
}

Cell cell_of_strip(Cell strip) { return {engine::floor_div(strip.x, kStripsInATile), strip.y}; }
Area strips_of(Cell cell) { return {{cell.x * kStripsInATile, cell.y}, {((cell.x + 1) * kStripsInATile) - 1, cell.y}}; }

enum class Mover : std::uint8_t { mouse, turtle, shell };

/// The start of a flight, by a body that touches one of those strips, or was near them a moment ago.
struct Launch {
    Mover mover;
    Area strips;  // in one row
    Fixed feet;
    const Flight* flight;
    Fixed head_start;  // across
    bool is_stomp = false;

    /// In one order with every standard library, so that the work is the same too.
    friend bool operator<(const Launch& a, const Launch& b) {
        const auto key = [](const Launch& each) {
            return std::tuple(each.feet, each.strips.first.x, each.strips.first.y, each.mover, each.head_start,
                              each.flight->top());
        };
        return key(a) > key(b);
    }
};

class JumpModel {
public:
    JumpModel(const Stage& stage, const Budget& budget)
        : stage_(stage),
          map_(stage.map),
          pacer_(budget),
          depth_((map_.height() + 2) * kTile),
          lent_(stage.lifts.empty() ? 0 : rules::kMostLentSpeed),
          height_(stage.offers(Tile::mushroom) || stage.offers(Tile::fire_flower) ? rules::kBigMouseHeight
                                                                                  : rules::kMouseSize.y),
          jump_(Flight::of_mouse(rules::kJumpSpeed, rules::kRunSpeed, depth_)),
          lent_jump_(Flight::of_mouse(rules::kJumpSpeed + lent_, rules::kRunSpeed + lent_, depth_)),
          bounce_(Flight::of_mouse(rules::kSpringSpeed, rules::kRunSpeed, depth_)),
          walk_(Flight::of_creature(rules::kTurtleSpeed, depth_)),
          slide_(Flight::of_creature(rules::kShellSpeed, depth_)),
          strips_(map_.width() * kStripsInATile, map_.height() + 1, {}) {}

    std::optional<JumpReach> run() {
        for (const LiftPath& path : stage_.lifts) each_stop_of(path, [this](const Box& deck) { lay_deck(deck); });
        for (const Spawn& spawn : stage_.spawns) {
            const Cell cell = map_.cell_of(spawn.place);
            if (spawn.tile == Tile::turtle) stand(Mover::turtle, cell, (cell.y + 1) * kTile);
        }
        if (!fly_all()) return std::nullopt;
        stand(Mover::mouse, stage_.start, (stage_.start.y + 1) * kTile);
        for (int ghosts = stage_.census[Tile::ghost]; ghosts >= 0 && !has_granary_; --ghosts) {
            if (!fly_all() || !pacer_.allows(static_cast<int>(strips_.tiles().size() / kStripsInATile)))
                return std::nullopt;
            if (ghosts > 0) stomp_everywhere();
        }
        JumpReach reach{{map_.width(), map_.height(), 0}, has_granary_, has_granary_ ? Cell{} : furthest()};
        strips_.area().each([&](Cell strip) {
            if (strip.y < map_.height() && strips_[strip].feet[0] != kNever) reach.reached[cell_of_strip(strip)] = 1;
        });
        return reach;
    }

private:
    struct Strip {
        std::array<Fixed, 3> feet{kNever, kNever, kNever};   // the highest, of each mover that touches it
        std::array<Fixed, 3> stood{kNever, kNever, kNever};  // the highest of their launches from it
        Fixed deck = kNever;                                 // the highest that a lift's top is under it
        std::array<Fixed, 3> rode{kNever, kNever, kNever};   // from a lift
        Fixed stomped = kNever;
        bool has_kicked = false;
        bool is_kicked = false;
        std::uint32_t flood = 0;  // the last that came here
    };

    static std::size_t number_of(Mover mover) { return static_cast<std::size_t>(mover); }
    Tile tile_at(Cell cell) const { return tile_in(map_, View::side, cell); }

    void lay_deck(const Box& deck) {
        const Area near{{(deck.left() - kStopSpacing) / kStrip, (deck.top() - kStopSpacing - 1) / kTile},
                        {(deck.right() + kStopSpacing) / kStrip, (deck.top() + kStopSpacing - 1) / kTile}};
        if (!pacer_.allows(near.width())) return;
        near.within(strips_.area()).each([&](Cell strip) {
            strips_[strip].deck = std::min(strips_[strip].deck, deck.top() - kStopSpacing);
        });
    }

    const Flight& usual_flight(Mover mover) const {
        return mover == Mover::mouse ? jump_ : mover == Mover::turtle ? walk_ : slide_;
    }

    /// The mouse can run on for a moment past a ledge, and still jump.
    void launch(Mover mover, const Area& strips, Fixed feet, const Flight& flight) {
        const Fixed grace = mover == Mover::mouse ? (rules::kLedgeGraceTicks + 1) * flight.across() : 0;
        launches_.push({mover, strips, feet, &flight, grace});
    }

    void stand(Mover mover, Cell cell, Fixed feet) {
        Fixed& stood = strips_[strips_of(cell).first].stood[number_of(mover)];
        if (feet >= stood) return;
        stood = feet;
        launch(mover, strips_of(cell), feet, usual_flight(mover));
        if (mover != Mover::mouse) return;
        footholds_.push_back(cell);
        if (tile_at(cell + Direction::down) == Tile::spring)
            launches_.push({mover, strips_of(cell), (cell.y + 1) * kTile, &bounce_, 0});
    }

    /// The mouse may still have a lift's speed, and is up to a tick's way from where the two met.
    void stomp(Cell strip, Fixed feet) {
        if (feet >= strips_[strip].stomped) return;
        strips_[strip].stomped = feet;
        launches_.push({Mover::mouse, {strip, strip}, feet, &lent_jump_, rules::kRunSpeed + lent_, true});
    }

    void stomp_everywhere() {
        strips_.area().each([this](Cell strip) {
            if (strips_[strip].feet[0] != kNever) stomp(strip, strips_[strip].feet[0]);
        });
    }

    /// What the mouse can do with the tile, having touched it.
    void use_tile(Cell cell) {
        const Tile tile = tile_at(cell);
        const Fixed top = cell.y * kTile;
        has_granary_ = has_granary_ || tile == Tile::granary;
        if (tile == Tile::ladder) stand(Mover::mouse, cell, top - rules::kClimbSpeed);
        if (tile == Tile::checkpoint) stand(Mover::mouse, cell, top + kTile);
        if (is_burrow(tile)) stand(Mover::mouse, stage_.landing(cell), (stage_.landing(cell).y + 1) * kTile);
        if (tile_at(cell + Direction::left) == Tile::timber || tile_at(cell + Direction::right) == Tile::timber)
            stand(Mover::mouse, cell, top - rules::kScamperSpeed);
    }

    void touch(Mover mover, Cell at, Fixed feet) {
        Strip& strip = strips_[at];
        feet = std::max(feet, at.y * kTile);  // else it wouldn't touch this row
        if (feet >= strip.feet[number_of(mover)]) return;
        strip.feet[number_of(mover)] = feet;
        const Cell cell = cell_of_strip(at);
        const Fixed floor = (at.y + 1) * kTile;
        const Fixed nudged = feet - (mover == Mover::mouse ? rules::kLedgeNudge : 0);
        if (nudged <= floor && may_bear(tile_at(cell + Direction::down))) stand(mover, cell, floor);
        if (is_slope(tile_at(cell))) stand(mover, cell, floor - kTile);
        if (mover == Mover::mouse) use_tile(cell);
        if (strip.deck != kNever && nudged <= floor &&
            strip.deck < std::exchange(strip.rode[number_of(mover)], strip.deck))
            launch(mover, {at, at}, strip.deck, mover == Mover::mouse ? lent_jump_ : usual_flight(mover));
        meet(at);
    }

    /// A stomp comes from above, and a turtle that the mouse can touch may be a shell.
    void meet(Cell at) {
        const Strip& strip = strips_[at];
        const Fixed mouse = strip.feet[number_of(Mover::mouse)];
        const Fixed turtle = strip.feet[number_of(Mover::turtle)];
        const Fixed creature = std::min(turtle, strip.feet[number_of(Mover::shell)]);
        const bool has_fallen_out = creature - rules::kTurtleSize.y >= map_.height() * kTile;
        if (mouse == kNever || has_fallen_out) return;
        const Fixed lowest_top = std::min(at.y + 1, map_.height()) * kTile;
        if (mouse <= lowest_top + rules::kStompDepth + rules::kTopFallSpeed)
            stomp(at, std::max(mouse, creature - rules::kTurtleSize.y));
        if (turtle != kNever && !std::exchange(strips_[at].has_kicked, true)) kick_near(at);
    }

    /// Each edge of the turtle is in one of these strips, so its shell needs no head start for its width.
    void kick_near(Cell at) {
        constexpr Cell reach{engine::ceil_div(rules::kTurtleSize.x, kStrip), 0};
        Area{at - reach, at + reach}.within(strips_.area()).each([this](Cell near) {
            const Fixed feet = strips_[near].feet[number_of(Mover::turtle)];
            if (feet != kNever && !std::exchange(strips_[near].is_kicked, true))
                launches_.push({Mover::shell, {near, near}, feet, &slide_, -rules::kTurtleSize.x});
        });
    }

    /// How many rows above the launch have a ceiling's corner in reach, round which a rising mouse is nudged.
    int rows_with_corners(const Launch& from, Fixed rise) const {
        constexpr int reach = 12;  // columns
        const Cell start = cell_of_strip(from.strips.first);
        int rows = 0;
        for (int y = engine::floor_div(from.feet - rise - height_, kTile) - 1;
             y <= std::min(start.y, map_.height() - 2); ++y) {
            bool has_corner = false;
            for (Cell cell{start.x - reach, y}; y >= 0 && cell.x <= start.x + reach; ++cell.x) {
                has_corner =
                    has_corner ||
                    (map_.contains(cell) && may_bear(map_[cell]) && !is_rock(tile_at(cell + Direction::down)) &&
                     (!is_rock(tile_at(cell + Direction::left)) || !is_rock(tile_at(cell + Direction::right))));
            }
            rows += has_corner ? 1 : 0;
        }
        return rows;
    }

    /// Slopes and ledges lift a rising mouse further. After a jump those are launches of their own, which do as well.
    Fixed extra_rise(const Flight& flight) const {
        if (flight.top() <= jump_.top()) return 0;
        constexpr int rising_ticks = 40;
        const Fixed by_slopes =
            stage_.census[Tile::rising] + stage_.census[Tile::falling] > 0 ? rising_ticks * flight.across() : 0;
        return by_slopes + ((flight.top() + by_slopes + kTile) / (kTile - rules::kLedgeNudge) * rules::kLedgeNudge);
    }

    /// False if the budget ran out.
    bool fly(const Launch& from) {
        const bool is_mouse = from.mover == Mover::mouse;
        const Vec size = is_mouse ? Vec{rules::kMouseSize.x, height_} : rules::kTurtleSize;
        const Fixed extra = is_mouse ? extra_rise(*from.flight) : 0;
        Fixed head_start = from.head_start + size.x;
        if (is_mouse) head_start += rows_with_corners(from, from.flight->top() + extra) * rules::kCornerNudge;
        if (is_mouse && stage_.census[Tile::timber] > 0) head_start += 2 * rules::kLeapReach;
        ++floods_;
        const auto enter = [&](Cell at) {
            if (!strips_.contains(at) || strips_[at].flood == floods_ || is_rock(tile_at(cell_of_strip(at)))) return;
            const int apart = std::max(from.strips.first.x - at.x, at.x - from.strips.last.x);
            const auto height = from.flight->height_at(((apart - 1) * kStrip) - head_start);
            if (!height) return;
            const Fixed feet = from.feet - *height - extra;
            if (feet - size.y - (is_mouse ? rules::kLedgeNudge : 0) >= (at.y + 1) * kTile) return;
            strips_[at].flood = floods_;
            pending_.push_back(at);
            touch(from.mover, at, feet);
        };
        from.strips.each(enter);
        while (!pending_.empty()) {
            if (!pacer_.allows()) return false;
            const Cell at = pending_.back();
            pending_.pop_back();
            for (const Direction direction : kDirections) enter(at + direction);
        }
        return true;
    }

    /// The highest go first, since they make many of the lower ones needless.
    bool fly_all() {
        while (!launches_.empty() && !has_granary_) {
            const Launch next = launches_.top();
            launches_.pop();
            const bool is_outdone = next.is_stomp && strips_[next.strips.first].stomped < next.feet;
            if (!is_outdone && !fly(next)) return false;
        }
        return true;
    }

    /// By the way that a bird would take.
    Cell furthest() const {
        TileMap<std::uint8_t> marks(map_.width(), map_.height(), 0);
        constexpr std::uint8_t foothold = 1;
        constexpr std::uint8_t seen = 2;
        for (const Cell cell : footholds_) {
            if (marks.contains(cell)) marks[cell] = foothold;
        }
        std::vector<Cell> queue = find_all(map_, Tile::granary);
        for (std::size_t next = 0; next < queue.size(); ++next) {
            for (const Direction direction : kDirections) {
                const Cell cell = queue[next] + direction;
                if (is_rock(map_.at_or(cell, Tile::wall)) || marks[cell] == seen) continue;
                if (std::exchange(marks[cell], seen) == foothold) return cell;
                queue.push_back(cell);
            }
        }
        return stage_.start;
    }

    const Stage& stage_;
    const Map& map_;
    Pacer pacer_;
    Fixed depth_;
    Fixed lent_;
    Fixed height_;  // of the mouse
    Flight jump_;
    Flight lent_jump_;
    Flight bounce_;
    Flight walk_;
    Flight slide_;
    TileMap<Strip> strips_;  // with a row below the map, where a falling mouse can still stomp
    std::priority_queue<Launch> launches_;
    std::vector<Cell> pending_;
    std::vector<Cell> footholds_;
    std::uint32_t floods_ = 0;
    bool has_granary_ = false;
};

}  // namespace

std::optional<JumpReach> JumpReach::of(const Stage& stage, const Budget& budget) {
    constexpr std::size_t most_tiles = 100'000;  // for the memory that it takes
    if (stage.map.tiles().size() > most_tiles) return std::nullopt;
    auto reach = JumpModel(stage, budget).run();
    return budget.allows(Budget::kAllDone) ? std::move(reach) : std::nullopt;
}

}  // namespace granary
