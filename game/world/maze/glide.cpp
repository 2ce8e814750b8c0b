#include "game/world/maze/glide.hpp"

namespace granary {

void glide(Actor& actor, Fixed speed, const Map& map) {
    const Vec ahead{offset(actor.facing).x, offset(actor.facing).y};
    // On the line between two tiles, the one ahead counts.
    if (map[engine::cell_at(actor.box.centre() + ahead)] == Tile::mud) speed /= 2;
    const auto along = static_cast<Fixed>(engine::dot(actor.box.corner, ahead));
    const Fixed to_centre = ((engine::floor_div(along, kTile) + 1) * kTile) - along;
    actor.moved = ahead * std::min(speed, to_centre);
    actor.box = actor.box.moved(actor.moved);
}

}  // namespace granary
