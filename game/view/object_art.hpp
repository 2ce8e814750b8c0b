#pragma once

#include "game/view/map_art.hpp"

namespace granary {

/// A level's objects or, in play, its fixtures and the creatures that have yet to wake. The canvas is in pixels.
void draw_objects(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art);

/// The scenery that its author placed, which goes behind all that is played with.
void draw_decor(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art);

/// Whether `draw_objects` draws that cell's creature, in place of its tile.
bool has_creature_object(const MapArt& art, Cell cell);

/// The sign that the mouse is near enough to read, or null.
const Object* sign_in_reach(const World& world);

}  // namespace granary
