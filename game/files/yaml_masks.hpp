#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace granary {

// yaml-cpp misreads some valid YAML: a ? in an unquoted text between brackets, and the escapes \_, \N and \ud83d\udc2d.
// So they are hidden from it behind bytes that UTF-8 never has, and every place in the text stays where it was.

std::string masked(std::string_view text);

/// Nothing if a double-quoted scalar has half of a surrogate pair.
std::optional<std::string> unmasked(const std::string& scalar, bool is_double_quoted);

}  // namespace granary
