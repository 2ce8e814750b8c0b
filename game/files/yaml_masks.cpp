#include "game/files/yaml_masks.hpp"

#include <utf8.h>

#include <charconv>

#include "game/level/words.hpp"

namespace granary {
namespace {

constexpr char kQuestionMask = '\xC0';
constexpr char kBackslashMask = '\xC1';
constexpr std::size_t kEscapeLength = 6;  // of \ud83d

/// Of the escape that starts the text, whatever stands for its backslash.
std::optional<char16_t> surrogate_at(std::string_view text) {
    constexpr int hexadecimal = 16;
    if (text.size() < kEscapeLength || text[1] != 'u') return std::nullopt;
    unsigned unit = 0;
    std::from_chars(text.data() + 2, text.data() + kEscapeLength, unit, hexadecimal);
    return unit >= 0xD800 && unit <= 0xDFFF ? std::optional(static_cast<char16_t>(unit)) : std::nullopt;
}

bool starts_key(std::string_view text, std::size_t question) {
    if (!trim(text.substr(question + 1, 1)).empty()) return false;
    const std::size_t before = question == 0 ? std::string_view::npos : text.find_last_not_of(" \t", question - 1);
    return before == std::string_view::npos || std::string_view("\n-[{,").find(text[before]) != std::string_view::npos;
}

}  // namespace

std::string masked(std::string_view text) {
    std::string hidden(text);
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '?' && !starts_key(text, at)) hidden[at] = kQuestionMask;
        if (text[at] != '\\') continue;
        const std::string_view escape = text.substr(at, kEscapeLength);
        if (escape.starts_with("\\_") || escape.starts_with("\\N") || surrogate_at(escape)) hidden[at] = kBackslashMask;
        if (escape.starts_with("\\\\")) ++at;
    }
    return hidden;
}

std::optional<std::string> unmasked(const std::string& scalar, bool is_double_quoted) {
    std::string text;
    text.reserve(scalar.size());
    for (std::size_t at = 0; at < scalar.size(); ++at) {
        if (scalar[at] != kBackslashMask) {
            text += scalar[at] == kQuestionMask ? '?' : scalar[at];
        } else if (!is_double_quoted) {
            text += '\\';
        } else if (const auto first = surrogate_at(std::string_view(scalar).substr(at))) {
            const std::string_view next = std::string_view(scalar).substr(at + kEscapeLength);
            const auto second = next.starts_with(kBackslashMask) ? surrogate_at(next) : std::nullopt;
            if (*first >= 0xDC00 || second.value_or(0) < 0xDC00) return std::nullopt;
            text += utf8::utf16to8(std::u16string{*first, *second});
            at += (2 * kEscapeLength) - 1;
        } else {
            text += scalar[++at] == '_' ? "\u00A0" : "\xC2\x85";
        }
    }
    return text;
}

}  // namespace granary
