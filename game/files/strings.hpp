#pragma once

#include <string>
#include <unordered_map>

#include "game/files/disk.hpp"
#include "game/files/problems.hpp"

namespace granary {

/// All that the game says, in one language.
class Strings {
public:
    /// Reads `folder/LANGUAGE.yaml`. In a browser, `web-KEY` takes the place of `KEY`.
    Strings(const Path& folder, std::string language);

    const std::string& language() const { return language_; }
    bool has(const std::string& key) const { return texts_.contains(key); }

    /// Fills each `{name}` in one pass, so an argument is never itself taken for a pattern.
    /// Where the argument `count` is 1, `KEY-one` is used if there is one.
    std::string operator()(const std::string& key, const std::vector<Argument>& arguments = {}) const;
    std::string say(const Message& message) const { return (*this)(message.key, message.arguments); }

    /// FILE:LINE:COLUMN: error: what is wrong; what to do
    std::string say(const std::string& file, const Problem& problem) const;

    /// For a BadFile, its first error with its place.
    std::string explain(const Failure& failure) const;

    /// Whole digits in groups of three.
    std::string grouped(std::string digits) const;

private:
    std::string language_;
    std::unordered_map<std::string, std::string> texts_;
};

/// Whether the character steers a terminal or reorders text.
constexpr bool steers_display(char32_t c) {
    return c < U' ' || (c >= 0x7F && c < 0xA0) || (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

/// Replaces those, and bytes that are not UTF-8.
std::string printable(std::string_view text);

}  // namespace granary
