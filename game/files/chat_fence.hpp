#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace granary {

/// Whether one of its lines begins a pack's list of levels.
bool names_levels(std::string_view text);

/// If a pack stands in a code fence, as in a chat message, this gives the text with the fence and all that is outside
/// it turned into comments. The lines keep their numbers.
std::optional<std::string> unfenced(std::string_view text);

}  // namespace granary
