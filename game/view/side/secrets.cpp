#include "game/view/side/secrets.hpp"

namespace granary {
namespace {

/// The cells that join `start` and pass the test, which must fail for each cell that it has passed once.
template <class Takes>
std::vector<Cell> flooded(const Map& map, Cell start, const Takes& takes) {
    std::vector<Cell> cells;
    if (takes(start)) cells.push_back(start);
    for (std::size_t next = 0; next < cells.size(); ++next) {
        for (const Direction direction : kDirections) {
            const Cell cell = cells[next] + direction;
            if (map.contains(cell) && takes(cell)) cells.push_back(cell);
        }
    }
    return cells;
}

enum class Cover : std::uint8_t { unknown, none, hidden };

TileMap<Cover> covers_of(const Stage& stage, const std::vector<Cell>& false_walls) {
    constexpr std::size_t largest_room = 80;
    const Map& map = stage.map;
    TileMap<Cover> covers(map.width(), map.height(), Cover::unknown);
    for (const Cell cell : false_walls) covers[cell] = Cover::hidden;
    const auto is_new_air = [&](Cell cell) {
        if (covers[cell] != Cover::unknown || is_masonry(map[cell])) return false;
        covers[cell] = Cover::none;
        return true;
    };
    // The mouse comes to these without a false wall.
    const auto is_in_the_open = [&](Cell cell) { return cell == stage.start || is_burrow(map[cell]); };
    for (const Cell wall : false_walls) {
        for (const Direction direction : kDirections) {
            if (!map.contains(wall + direction)) continue;
            const std::vector<Cell> room = flooded(map, wall + direction, is_new_air);
            if (room.size() > largest_room || std::any_of(room.begin(), room.end(), is_in_the_open)) continue;
            for (const Cell cell : room) covers[cell] = Cover::hidden;
        }
    }
    return covers;
}

}  // namespace

Secrets::Secrets(const Stage& stage) {
    if (stage.census[Tile::false_wall] == 0) return;
    const Map& map = stage.map;
    const std::vector<Cell> false_walls = find_all(map, Tile::false_wall);
    const TileMap<Cover> covers = covers_of(stage, false_walls);
    numbers_ = {map.width(), map.height(), 0};
    for (const Cell wall : false_walls) {
        if (numbers_[wall] != 0) continue;
        Secret& secret = secrets_.emplace_back();
        const auto joins = [&](Cell cell) {
            if (covers[cell] != Cover::hidden || numbers_[cell] != 0) return false;
            numbers_[cell] = static_cast<std::uint32_t>(secrets_.size());
            return true;
        };
        for (const Cell cell : flooded(map, wall, joins)) {
            const auto is_outside = [&](Direction side) {
                return covers.at_or(cell + side, Cover::unknown) == Cover::none;
            };
            if (map[cell] == Tile::false_wall &&
                (cell == stage.start || std::any_of(kDirections.begin(), kDirections.end(), is_outside)))
                secret.doors.push_back(cell);
        }
    }
}

void Secrets::observe(const Environment& world) {
    constexpr double fading = 1.0 / 16;
    for (Secret& secret : secrets_) {
        const bool is_found =
            std::any_of(secret.doors.begin(), secret.doors.end(), [&](Cell door) { return world.is_changed(door); });
        secret.cover = is_found ? std::max(0.0, secret.cover - fading) : 1;
    }
}

}  // namespace granary
