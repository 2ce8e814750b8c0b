#pragma once

#include <optional>
#include <string>

#include "game/level/objects.hpp"

namespace granary {

/// A rectangle of a level, as it is copied, flipped and put down. Its objects' places count from its own corner.
struct Piece {
    Map map;
    Objects objects{};

    friend bool operator==(const Piece&, const Piece&) = default;
};

Piece piece_of(const Map& map, const Objects& objects, const Area& area);
Piece flipped(const Piece& piece, Flip flip);
/// A quarter turn clockwise. From the side, creatures keep their facing.
Piece rotated(const Piece& piece, View view);

/// For the clipboard: its rows, and then any objects, both as they stand in a pack.
std::string piece_text(const Piece& piece);
/// Nothing for text that is no piece. Objects that the view doesn't have are left out.
std::optional<Piece> piece_from_text(std::string_view text, View view);

}  // namespace granary
