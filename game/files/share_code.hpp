#pragma once

#include <string>
#include <string_view>

// A code is `GRANARY:` and a pack's YAML, compressed by zlib, in base64url. A link is a site's address, `#` and a code.
namespace granary {

/// What most chats take in one message.
inline constexpr std::size_t kLongestMessage = 2'000;

std::string code_of(std::string_view yaml);

/// The code alone where `site` is empty.
std::string link_of(std::string_view site, const std::string& code);

/// An address as people type it, made fit to stand before a code. Throws a Failure for what is no address.
std::string read_site(std::string_view text);

/// Whether a code begins somewhere in the text, though it may be a broken one.
bool has_code(std::string_view text);
/// Whether it also begins as codes do, so that the word is no mere title of a maze.
bool has_likely_code(std::string_view text);

/// The YAML of the code in a message, whatever blanks, quotes and words a chat has put in and round it. Throws a
/// Failure for a code that is cut, damaged or too large, and for two that differ.
std::string unpack_code(std::string_view message);

}  // namespace granary
