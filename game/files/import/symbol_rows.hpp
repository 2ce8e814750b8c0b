#pragma once

#include <string_view>
#include <vector>

#include "game/files/problems.hpp"

namespace granary {

/// One line of a plain grid. Each symbol is a part of the source; an empty cell is an empty symbol.
struct SymbolRow {
    std::string_view line;
    std::vector<std::string_view> symbols{};
};

/// Finds the grid among titles, size lines and brackets, and splits it however it is separated.
/// The rows are of one length, unless errors are reported.
std::vector<SymbolRow> find_symbol_rows(const SourceText& source, Findings& findings);

}  // namespace granary
