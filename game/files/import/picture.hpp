#pragma once

#include "game/files/import/import.hpp"

// A picture of a maze on a square grid, whose walls are blocks or thin lines.
namespace granary {

/// From 0 for black to 255 for white.
using Greys = TileMap<std::uint8_t>;

struct Threshold {
    static constexpr int kWhite = 255;

    int grey = 0;  ///< what is darker is wall
    bool are_walls_light = false;
};

bool is_picture(std::string_view bytes);

/// The grey that parts the picture best into dark and light, by Otsu's method.
int best_threshold(const Greys& greys);

/// Throws a Failure where it finds no grid.
Imported import_picture(const Greys& greys, Threshold threshold, const Path& path, const ImportOptions& options = {});

}  // namespace granary
