#pragma once

#include <string>

#include "game/files/source_text.hpp"

namespace granary {

/// The text of a pack's file, or of a chat message that holds a code or a pack in a code fence. Throws a Failure for a
/// code that can't be unpacked.
SourceText pack_source(std::string bytes);

}  // namespace granary
