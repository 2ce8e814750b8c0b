#pragma once

#include "game/editor/document.hpp"
#include "game/screens/game_screen.hpp"

// The properties of whatever stands in a cell, with a control for each that the table of properties gives it.
namespace granary {

/// How many rows the controls take. 0 where there is nothing to set.
int property_rows(const Document& document, Cell cell);
/// Its name and place.
std::string property_title(const GameScreen& screen, const Document& document, Cell cell);
/// Enter in a field calls `on_enter`.
void lay_out_properties(GameScreen& screen, Document& document, Cell cell, LabelledRows& rows, const Action& on_enter);
/// The id of the control to begin with.
std::string first_property_id(const Game& game, const Document& document, Cell cell);

}  // namespace granary
