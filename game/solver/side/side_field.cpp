#include "game/solver/side/side_field.hpp"

#include "game/solver/side/lift_track.hpp"
#include "game/world/side/motion.hpp"

namespace granary {
namespace {

constexpr unsigned kBig = 8;
constexpr int kMostUp = 3;
constexpr int kMostAcross = 6;
constexpr int kAcrossFromApex = 3;
constexpr int kSpringBonus = 3;                       // tiles above a jump's height
constexpr std::size_t kMostTilesWithJumps = 100'000;  // in a larger level the model lets the mouse fly, to save memory

// In ticks.
constexpr int kAcrossCost = kTile / rules::kRunSpeed;
constexpr int kUpCost = 5;
constexpr int kDownCost = 2;
constexpr int kUnlikelyCost = 400;
constexpr int kTrapCost = 60;
constexpr int kMissileCost = 150;  // of a crate or a hurdle that a shell or an ember must open
constexpr int kLeverCost = 12;

TileMap<std::uint8_t> borne_cells(const Stage& stage, Pacer& pacer) {
    TileMap<std::uint8_t> cells(stage.map.width(), stage.map.height(), 0);
    const auto mark = [&](const Area& area) { area.within(cells.area()).each([&](Cell cell) { cells[cell] = 1; }); };
    for (const Cell spring : find_all(stage.map, Tile::spring))
        mark({spring - Cell{0, 1 + kSpringBonus}, spring + Direction::up});
    for (const Cell timber : find_all(stage.map, Tile::timber))
        mark({timber + Direction::left, timber + Direction::right});
    for (const LiftPath& path : stage.lifts) {
        each_stop_of(path, [&](const Box& deck) {
            if (!pacer.allows(path.width)) return;
            const Area under = engine::cells_under(deck.moved({kTile / 2, kTile / 2}));
            mark({under.first + Direction::up, under.first + Cell{path.width - 1, -1}});
        });
    }
    return cells;
}

}  // namespace

/// Dial's queue: a ring of buckets, longer than the dearest move.
class SideField::Queue {
public:
    explicit Queue(Layer& layer) : layer_(layer) {}

    void offer(std::size_t node, int distance) {
        if (distance >= layer_[node]) return;
        layer_[node] = distance;
        bucket(distance).push_back(static_cast<std::uint32_t>(node));
        ++size_;
    }
    bool empty() const { return size_ == 0; }

    /// Calls `visit(node)` for each whose distance that is.
    template <class Visit>
    void take(int distance, const Visit& visit) {
        for (const std::uint32_t node : bucket(distance)) {
            if (layer_[node] == distance) visit(node);
        }
        size_ -= bucket(distance).size();
        bucket(distance).clear();
    }

private:
    static constexpr std::size_t kBuckets = 1024;
    static_assert(static_cast<int>(kBuckets) > 2 * kUnlikelyCost);

    std::vector<std::uint32_t>& bucket(int distance) { return buckets_[static_cast<std::size_t>(distance) % kBuckets]; }

    Layer& layer_;
    std::vector<std::vector<std::uint32_t>> buckets_{kBuckets};
    std::size_t size_ = 0;
};

SideField::SideField(const Stage& stage, std::vector<Cell> goals, Outlook outlook, const Budget& budget)
    : stage_(stage),
      goals_(std::move(goals)),
      outlook_(outlook),
      pacer_(budget),
      jumps_(stage.map.tiles().size() > kMostTilesWithJumps ? 1 : (kMostUp + 1) * (kMostAcross + 1)),
      is_borne_(borne_cells(stage, pacer_)) {
    for (const Direction direction : kDirections) {
        auto& edges = edges_into_[static_cast<std::size_t>(direction)];
        edges.resize(jumps_);
        Area{jumps_ == 1 ? Cell{kMostUp, kMostAcross} : Cell{}, {kMostUp, kMostAcross}}.each([&](Cell jump) {
            const Edge edge = edge_of({jump.x, jump.y}, direction);
            if (outlook == Outlook::hopeful || edge.cost < kUnlikelyCost) edges[edge.to].push_back(edge);
        });
    }
}

/// A foothold's is the last.
std::size_t SideField::number_of(JumpLeft jump) const {
    return jumps_ == 1 ? 0 : static_cast<std::size_t>((jump.up * (kMostAcross + 1)) + jump.across);
}

std::size_t SideField::spot_of(Cell cell, bool are_hurdles_swapped) const {
    return stage_.map.index_of(cell) + (are_hurdles_swapped ? stage_.map.tiles().size() : 0);
}

SideField::Edge SideField::edge_of(JumpLeft jump, Direction direction) const {
    const auto to = [&](JumpLeft after, int cost) { return Edge{number_of(jump), number_of(after), cost}; };
    if (direction == Direction::down) return to({0, std::clamp(jump.across, 1, 2)}, kDownCost);
    if (direction == Direction::up) {
        return jump.up == 0 ? to(jump, kUnlikelyCost)
                            : to({jump.up - 1, std::min(jump.across, kAcrossFromApex + jump.up - 1)}, kUpCost);
    }
    if (jump.across == 0) return to(jump, kUnlikelyCost);
    return to({jump.across > kAcrossFromApex ? jump.up : 0, jump.across - 1}, kAcrossCost);
}

SideField::Gear SideField::gear_from(Tile tile) const {
    const bool is_of_use =
        stage_.census[Tile::crate] > 0 || (stage_.census[Tile::lever] > 0 && tile == Tile::fire_flower);
    return is_power_up(tile) && is_of_use ? kBig : key_given_by(tile);
}

int SideField::toll_of(Tile tile, Gear gear, bool are_hurdles_swapped) const {
    const bool is_big = (gear & kBig) != 0;
    const auto hoping = [this](int cost) { return outlook_ == Outlook::hopeful ? cost : kNoWay; };
    if (tile == Tile::trap) return kTrapCost;
    if (tile == Tile::crate) return is_big ? 0 : hoping(kMissileCost);
    if (is_hurdle(tile))
        return (tile == Tile::hurdle) == are_hurdles_swapped ? 0 : hoping(is_big ? kMissileCost : kUnlikelyCost);
    const bool is_open_door = (key_needed_by(tile) & gear) != 0;
    return info(tile).shape_in(View::side) == engine::Shape::solid && !is_open_door ? kNoWay : 0;
}

std::vector<SideField::Spot> SideField::spots_with(Gear gear) const {
    const Map& map = stage_.map;
    std::vector<Spot> spots;
    for (const bool swapped : {false, true}) {
        if (swapped && stage_.census[Tile::lever] == 0) break;
        map.area().each([&](Cell cell) {
            const Tile tile = map[cell];
            const Tile below = map.at_or(cell + Direction::down, Tile::road);
            const bool opens = is_hurdle(below) || key_needed_by(below) != 0;
            const bool bears = opens ? toll_of(below, gear, swapped) != 0
                                     : below == Tile::ladder || info(below).shape_in(View::side) != engine::Shape::open;
            spots.push_back({toll_of(tile, gear, swapped),
                             bears || tile == Tile::ladder || is_slope(tile) || is_borne_[cell] != 0});
        });
    }
    return spots;
}

void SideField::make_layer(Gear gear) {
    if (!layers_[gear].empty()) return;
    spots_[gear] = spots_with(gear);
    std::vector<Source> sources;
    const auto each_node_of = [&](Cell cell, const auto& visit) {
        for (std::size_t spot = spot_of(cell, false); spot < spots_[gear].size(); spot += stage_.map.tiles().size()) {
            for (std::size_t jump = 0; jump < jumps_; ++jump) visit((spot * jumps_) + jump);
        }
    };
    for (const Cell goal : goals_) each_node_of(goal, [&](std::size_t node) { sources.emplace_back(0, node); });
    for (const std::uint32_t place : stage_.changeable) {
        const Cell cell = stage_.map.cell_of(place);
        const bool is_box = stage_.map[cell] == Tile::grain_box;
        const Gear more = gear | gear_from(is_box ? stage_.content_of(cell) : stage_.map[cell]);
        if (more == gear) continue;
        make_layer(more);
        each_node_of(is_box ? stage_.map.area().nearest(cell + Direction::down) : cell, [&](std::size_t node) {
            if (layers_[more][node] != kNoWay) sources.emplace_back(layers_[more][node], node);
        });
    }
    layers_[gear].assign(spots_[gear].size() * jumps_, kNoWay);
    spread(gear, std::move(sources));
}

/// Dijkstra's search, backwards. If the budget runs out the layer is left unfinished, and the search ends anyway.
void SideField::spread(Gear gear, std::vector<Source> sources) {
    std::sort(sources.begin(), sources.end(), std::greater<>());
    Queue queue(layers_[gear]);
    bool is_allowed = true;
    for (int distance = 0; is_allowed && (!queue.empty() || !sources.empty()); ++distance) {
        if (queue.empty()) distance = sources.back().first;
        for (; !sources.empty() && sources.back().first == distance; sources.pop_back())
            queue.offer(sources.back().second, distance);
        queue.take(distance, [&](std::size_t node) {
            is_allowed = is_allowed && pacer_.allows(1);
            if (is_allowed) step_back(gear, node, queue);
        });
    }
}

void SideField::step_back(Gear gear, std::size_t node, Queue& queue) const {
    const Map& map = stage_.map;
    const std::vector<Spot>& spots = spots_[gear];
    const auto spot = static_cast<std::uint32_t>(node) / static_cast<std::uint32_t>(jumps_);
    const std::size_t jump = node - (spot * jumps_);
    const bool lands = spots[spot].is_foothold;
    if (spots[spot].toll == kNoWay || (lands && jump != jumps_ - 1)) return;
    const bool swapped = spot >= map.tiles().size();
    const Cell cell = map.cell_of(swapped ? spot - map.tiles().size() : spot);
    const int distance = layers_[gear][node];
    const auto offer_whole = [&](std::size_t from, int cost) {
        for (std::size_t any = spots[from].is_foothold ? jumps_ - 1 : 0; any < jumps_; ++any)
            queue.offer((from * jumps_) + any, distance + cost);
    };
    if (map[cell] == Tile::lever) queue.offer((spot_of(cell, !swapped) * jumps_) + jump, distance + kLeverCost);
    if (is_burrow(map[cell]) && (lands || jump == number_of({0, 1})))
        offer_whole(spot_of(stage_.landing(cell), swapped), rules::kBurrowTicks);

    for (const Direction direction : kDirections) {
        const Cell before = cell + opposite(direction);
        if (!map.contains(before)) continue;
        const std::size_t from = spot_of(before, swapped);
        if (spots[from].toll == kNoWay ||
            (direction == Direction::down && (is_slope(map[before]) || map[cell] == Tile::crate)) ||
            (direction == Direction::up && is_slope(map[cell])))
            continue;
        const auto& edges = edges_into_[static_cast<std::size_t>(direction)];
        for (const auto& into : lands ? std::span(edges) : std::span(edges).subspan(jump, 1)) {
            for (const Edge& edge : into) {
                if (!spots[from].is_foothold || edge.from == jumps_ - 1)
                    queue.offer((from * jumps_) + edge.from, distance + spots[spot].toll + edge.cost);
            }
        }
    }
}

std::optional<int> SideField::ticks_from(const World& world) {
    const Body& mouse = world.mouse;
    const Power power = world.runner.power;
    const Gear gear =
        world.keys | (power == Power::small ? 0 : gear_from(power == Power::big ? Tile::mushroom : Tile::fire_flower));
    const Cell feet = stage_.map.area().nearest(cell_of_feet(mouse));
    const Cell cell = world.runner.burrowing > 0 ? stage_.landing(feet) : feet;
    make_layer(gear);

    JumpLeft jump{kMostUp, kMostAcross};
    if (!mouse.is_grounded && !world.runner.is_climbing) {
        const Fixed speed = std::max(0, -mouse.velocity.y);
        const Fixed rise = (speed * speed / (2 * rules::kRiseGravity)) + (speed > 0 ? rules::kLedgeNudge : 0);
        jump.up = std::clamp(cell.y - engine::floor_div(mouse.box.bottom() - 1 - rise, kTile), 0, kMostUp);
        jump.across = speed > 0                             ? std::min(kAcrossFromApex + jump.up, kMostAcross - 1)
                      : mouse.velocity.y < rules::kRunSpeed ? 2
                                                            : 1;
    }
    const auto distance = [&](Cell at, std::size_t number) {
        if (!stage_.map.contains(at)) return kNoWay;
        const std::size_t spot = spot_of(at, world.pieces.are_hurdles_swapped);
        return layers_[gear][(spot * jumps_) + (spots_[gear][spot].is_foothold ? jumps_ - 1 : number)];
    };

    const int ticks = distance(cell, number_of(jump));
    if (ticks == kNoWay) return std::nullopt;
    // Between tile centres it leans towards the better side, so that every stride counts.
    for (const Direction side : {Direction::left, Direction::right}) {
        const Edge edge = edge_of(jump, side);
        if (cell != feet || distance(cell + side, edge.to) > ticks - edge.cost) continue;
        return ticks - ((mouse.box.centre().x - engine::box_of(cell).centre().x) * offset(side).x / rules::kRunSpeed);
    }
    return ticks;
}

}  // namespace granary
