#pragma once

#include "game/level/keywords.hpp"
#include "game/view/palette.hpp"
#include "game/world/environment.hpp"

namespace granary {

/// The light at one hour of a level's day, which runs from 0 at midday to 1 at dusk.
struct Daylight {
    // These three multiply what they fall on.
    Colour sunny_side;
    Colour shady_side;
    Colour distance;

    Colour zenith;
    Colour sky;
    Colour horizon;
    Colour sun;

    static Daylight at(double hour);
    static Daylight of_night();

    /// `down` runs from 0 at the zenith to 1 at the horizon.
    Colour sky_at(double down) const;
};

/// The sun sets as the time runs out. A clock that is picked up lifts it again.
double hour_of(const Environment& world, Theme theme);
/// How brightly windows and lanterns shine, from 0 to 1.
double lamplight_at(double hour);

/// For `Canvas::light`: it darkens towards the far corner and the edges. `strength` is from 0 to 1.
TileMap<Colour> tints_at(double hour, double strength = 1);

}  // namespace granary
