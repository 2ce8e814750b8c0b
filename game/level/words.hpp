#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Small pieces of UTF-8 text handling that every reader needs.
namespace granary {

inline constexpr std::string_view kBlanks = " \t\r\n";
inline constexpr std::string_view kDigits = "0123456789";

std::string_view trim_start(std::string_view text, std::string_view characters = kBlanks);
std::string_view trim_end(std::string_view text);
std::string_view trim(std::string_view text);

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> starts);

/// The lines without their ends. A final newline starts no further line.
std::vector<std::string_view> split_lines(std::string_view text);

/// Decimal digits and nothing else.
std::optional<std::uint64_t> parse_digits(std::string_view text);

constexpr bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }
std::size_t count_characters(std::string_view text);
std::string_view first_characters(std::string_view text, std::size_t count);

/// With commas between, and … in place of any past the first dozen.
std::string short_list(const std::vector<std::string>& items);

/// Short enough to quote in a message.
std::string excerpt(std::string_view text);

}  // namespace granary
