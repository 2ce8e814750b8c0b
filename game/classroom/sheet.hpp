#pragma once

#include <functional>

#include "game/files/strings.hpp"
#include "game/level/budget.hpp"
#include "game/level/level.hpp"
#include "game/level/notation.hpp"

// Levels in black on white, to print.
namespace granary {

struct SheetOrder {
    const Pack& pack;
    std::vector<std::size_t> levels;  ///< which must all be playable
    Notation notation;
    const Strings& strings;
    std::function<Budget()> budget;  ///< for the search of one level
};

struct Worksheet {
    std::string text;
    std::vector<std::string> unanswered{};  ///< the numbers of the levels for which no win was found
};

/// A page for each level, and then pages of answers. Throws a Failure for a level that is too large to read on paper.
Worksheet sheet_html(const SheetOrder& order);
/// The first of the levels alone. Throws likewise.
Worksheet sheet_svg(const SheetOrder& order, bool with_answer);

}  // namespace granary
