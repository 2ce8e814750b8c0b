#pragma once

#include <string>
#include <string_view>

namespace engine {

/// Whether the character at `index` belongs to the one before it, as the parts of an emoji do.
bool continues_character(std::u32string_view text, std::size_t index);

/// What a font without ligatures can draw: a joined emoji becomes its parts, a country's flag a pennant and its two
/// letters, and skin tones, variation selectors and the like are left out.
std::u32string without_sequences(std::u32string_view text);

/// An old and common symbol to show for an emoji that a font lacks. 0 if the character is no emoji.
char32_t stand_in_for(char32_t character);

}  // namespace engine
