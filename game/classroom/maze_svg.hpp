#pragma once

#include "game/level/notation.hpp"
#include "game/level/stage.hpp"
#include "game/world/way.hpp"

namespace granary {

/// A drawing, and the size of the box from 0,0 that it fills.
struct SvgFigure {
    std::string elements;
    Cell size;
};

/// The stage on a numbered grid, with each piece as its letter, and with `way` on it.
SvgFigure figure_of(const Stage& stage, const Way& way, Notation notation);

/// The kinds of tile that such a figure shows as letters.
std::vector<Tile> lettered_tiles(const Stage& stage);

/// Safe between tags and inside quotes.
std::string xml_text(std::string_view text);

}  // namespace granary
