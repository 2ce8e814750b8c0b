#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/files/problems.hpp"
#include "game/level/tiles.hpp"

// Each reader gives a map with whatever ends the file marks, or reports errors.
namespace granary {

/// What the file is, if it is known to be no maze in text.
std::optional<Message> foreign_format(const SourceText& source);

/// Drawn with +, - and |, as micromouse contest files are with o.
bool is_line_drawing(const SourceText& source);
Map read_line_drawing(const SourceText& source, Findings& findings);

bool is_moving_ai(const SourceText& source);
Map read_moving_ai(const SourceText& source, Findings& findings);

struct PlainGrid {
    Map map{};
    std::vector<std::string> possible_walls{};  ///< where the error is that the walls are not known
};
PlainGrid read_plain_grid(const SourceText& source, const std::optional<std::string>& wall, Findings& findings);

/// Reports a size past the limit.
bool fits_limits(std::size_t width, std::size_t height, std::size_t offset, Findings& findings);

/// The lines that hold more than blanks, without the blanks at their ends. It stops well past the most that a maze has.
std::vector<std::string_view> filled_lines(std::string_view text);

}  // namespace granary
