#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace granary {

/// Without padding.
std::string to_base64(std::string_view bytes);
/// Blanks and padding are skipped. Nothing if there is any other character that isn't of base64.
std::optional<std::string> from_base64(std::string text);

}  // namespace granary
