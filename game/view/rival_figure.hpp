#pragma once

#include "game/view/palette.hpp"
#include "game/world/body.hpp"

namespace granary {

/// The mouse of an earlier run, at this moment of it.
struct RivalFigure {
    Body body;
    std::string_view name;  ///< empty for the player's own
};

inline constexpr Colour kRivalTint = Colour::hex(0xB8E4FF).faded(0.5);

/// Above a figure that stands in `body`, both in pixels. `place` among the rivals sets it clear of the others' names.
void draw_rival_name(const Canvas& pixels, std::string_view name, const Rect& body, std::size_t place);

}  // namespace granary
