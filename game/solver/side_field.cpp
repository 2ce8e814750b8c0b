#include "game/solver/side_field.hpp"

#include <limits>
#include <queue>

namespace granary {
namespace {

constexpr unsigned kBig = 8;
constexpr int kMostUp = 3;
constexpr int kMostAcross = 6;
constexpr int kAcrossFromApex = 3;
constexpr std::size_t kMostTilesWithJumps = 100'000;  // in a larger level the model lets the mouse fly, to save memory

// In ticks.
constexpr int kAcrossCost = kTile / rules::kRunSpeed;
constexpr int kUpCost = 5;
constexpr int kDownCost = 2;
constexpr int kUnlikelyCost = 400;
constexpr int kTrapCost = 60;
constexpr int kCrateCost = 150;  // for a small mouse, which needs a shell

}  // namespace

SideField::SideField(const Stage& stage, std::vector<Cell> goals, const Budget& budget)
    : stage_(stage),
      goals_(std::move(goals)),
      pacer_(budget),
      jumps_(stage.map.tiles().size() > kMostTilesWithJumps ? 1 : (kMostUp + 1) * (kMostAcross + 1)) {
    for (const Direction direction : kDirections) {
        auto& edges = edges_into_[static_cast<std::size_t>(direction)];
        edges.resize(jumps_);
        Area{jumps_ == 1 ? Cell{kMostUp, kMostAcross} : Cell{}, {kMostUp, kMostAcross}}.each([&](Cell jump) {
            const Edge edge = edge_of({jump.x, jump.y}, direction);
            edges[edge.to].push_back(edge);
        });
    }
}

/// A foothold's is the last.
std::size_t SideField::number_of(JumpLeft jump) const {
    return jumps_ == 1 ? 0 : static_cast<std::size_t>((jump.up * (kMostAcross + 1)) + jump.across);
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
    const bool grows = tile == Tile::mushroom || tile == Tile::fire_flower;
    return grows && stage_.census[Tile::crate] > 0 ? kBig : key_given_by(tile);
}

bool SideField::is_blocked(Cell cell, Gear gear) const {
    const Tile tile = stage_.map.at_or(cell, Tile::wall);
    return tile == Tile::wall || tile == Tile::grain_box || is_locked(tile, static_cast<Keys>(gear));
}

bool SideField::is_foothold(Cell cell, Gear gear) const {
    const Tile tile = stage_.map[cell];
    if (tile == Tile::ladder || is_slope(tile)) return true;
    if (cell.y + 1 == stage_.map.height()) return false;
    const Tile below = stage_.map[cell + Direction::down];
    return is_blocked(cell + Direction::down, gear) || below == Tile::plank || below == Tile::ladder ||
           below == Tile::crate || is_slope(below);
}

const SideField::Layer& SideField::layer(Gear gear) {
    if (!layers_[gear].empty()) return layers_[gear];
    std::vector<std::pair<int, std::size_t>> sources;
    for (std::size_t jump = 0; jump < jumps_; ++jump) {
        for (const Cell goal : goals_) sources.emplace_back(0, node_of(goal, jump));
    }
    for (const std::uint32_t place : stage_.changeable) {
        const Gear more = gear | gear_from(stage_.map.tiles()[place]);
        for (std::size_t node = place * jumps_; more != gear && node < (place + 1) * jumps_; ++node) {
            if (layer(more)[node] != kNoWay) sources.emplace_back(layer(more)[node], node);
        }
    }
    layers_[gear].assign(stage_.map.tiles().size() * jumps_, kNoWay);
    spread(layers_[gear], gear, sources);
    return layers_[gear];
}

/// Dijkstra's search, backwards. If the budget runs out the layer is left unfinished, and the search ends anyway.
void SideField::spread(Layer& layer, Gear gear, const std::vector<std::pair<int, std::size_t>>& sources) {
    const Map& map = stage_.map;
    std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> open;
    const auto offer = [&](std::size_t node, int distance) {
        if (distance >= layer[node]) return;
        layer[node] = distance;
        open.push((static_cast<std::uint64_t>(distance) << 32U) | node);
    };
    for (const auto& [distance, node] : sources) offer(node, distance);

    while (!open.empty() && pacer_.allows(8)) {
        const auto distance = static_cast<int>(open.top() >> 32U);
        const std::size_t node = open.top() & 0xFFFF'FFFFU;
        open.pop();
        const Cell cell = map.cell_of(node / jumps_);
        const bool lands = is_foothold(cell, gear);
        if (distance > layer[node] || (lands && node % jumps_ != jumps_ - 1)) continue;
        const int toll = map[cell] == Tile::trap                          ? kTrapCost
                         : map[cell] == Tile::crate && (gear & kBig) == 0 ? kCrateCost
                                                                          : 0;
        for (const Direction direction : kDirections) {
            const Cell from = cell + opposite(direction);
            if (is_blocked(from, gear) ||
                (direction == Direction::down && (is_slope(map[from]) || map[cell] == Tile::crate)) ||
                (direction == Direction::up && is_slope(map[cell])))
                continue;
            const bool takes_off = is_foothold(from, gear);
            const auto& edges = edges_into_[static_cast<std::size_t>(direction)];
            for (const auto& into : lands ? std::span(edges) : std::span(edges).subspan(node % jumps_, 1)) {
                for (const Edge& edge : into) {
                    if (!takes_off || edge.from == jumps_ - 1)
                        offer(node_of(from, edge.from), distance + toll + edge.cost);
                }
            }
        }
    }
}

std::optional<int> SideField::ticks_from(const World& world) {
    const Body& mouse = world.mouse;
    const Gear gear = world.keys | (world.runner.power == Power::small ? 0 : gear_from(Tile::mushroom));
    const Cell cell = stage_.map.area().nearest(engine::cell_at(mouse.feet() - Vec{0, 1}));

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
        return layer(gear)[node_of(at, is_foothold(at, gear) ? jumps_ - 1 : number)];
    };

    int ticks = distance(cell, number_of(jump));
    // Between tile centres it leans towards the better side, so that every stride counts.
    for (const Direction side : {Direction::left, Direction::right}) {
        if (ticks == kNoWay || is_blocked(cell + side, gear)) continue;
        const Edge edge = edge_of(jump, side);
        if (distance(cell + side, edge.to) > ticks - edge.cost) continue;
        return ticks - ((mouse.box.centre().x - engine::box_of(cell).centre().x) * offset(side).x / rules::kRunSpeed);
    }
    return ticks == kNoWay ? std::nullopt : std::optional(ticks);
}

}  // namespace granary
