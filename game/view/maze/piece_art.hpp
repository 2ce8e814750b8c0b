#pragma once

#include "game/view/map_art.hpp"

// How the pieces of the step rules look. The canvas is in pixels.
namespace granary {

/// As it is just now. Empty for a tile that is no plate, lever, gate, hurdle, board or filled ditch.
std::string piece_sprite(const MapArt& art, Cell cell, bool may_be_edge_on);
std::string tom_sprite(const World& world, Direction seen_facing);

struct TomsStep {
    Cell cell;
    Direction direction;
};
/// Where he would go if the mouse waited. None while a move is under way.
std::vector<TomsStep> toms_next_steps(const World& world);

/// Boards, filled ditches and plates, and the ties from plates to their gates.
void draw_flat_pieces(const Canvas& canvas, const Camera& camera, const Area& cells, const MapArt& art);
/// Sacks, bait and Old Tom, in play.
void draw_loose_pieces(const Canvas& canvas, const Camera& camera, const Area& cells, const MapArt& art);

}  // namespace granary
