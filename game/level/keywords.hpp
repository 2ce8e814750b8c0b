#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "game/level/tiles.hpp"

// The words that packs and the command line use for choices. Each list is in the order of its enum.
namespace granary {

enum class Theme : std::uint8_t { hedge, wheat, barn, cellar, mill, winter };
enum class Algorithm : std::uint8_t { backtracker, prim, kruskal, wilson, division };

constexpr auto keywords(Direction /*kind*/) { return std::to_array<std::string_view>({"right", "down", "left", "up"}); }
constexpr auto keywords(View /*kind*/) { return std::to_array<std::string_view>({"maze", "side"}); }
constexpr auto keywords(Theme /*kind*/) {
    return std::to_array<std::string_view>({"hedge", "wheat", "barn", "cellar", "mill", "winter"});
}
constexpr auto keywords(Algorithm /*kind*/) {
    return std::to_array<std::string_view>({"backtracker", "prim", "kruskal", "wilson", "division"});
}

template <class Choice>
std::string keyword(Choice choice) {
    return std::string(keywords(choice)[static_cast<std::size_t>(choice)]);
}

/// The choice `steps` further on, going round at the ends.
template <class Choice>
Choice cycled(Choice choice, int steps) {
    const int count = static_cast<int>(keywords(choice).size());
    return static_cast<Choice>((((static_cast<int>(choice) + steps) % count) + count) % count);
}

/// Lowers ASCII letters only, whatever the locale.
inline std::string lower_case(std::string_view text) {
    std::string lowered(text);
    for (char& c : lowered) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lowered;
}

template <class Choice>
std::optional<Choice> parse_keyword(std::string_view word) {
    const auto words = keywords(Choice{});
    const auto found = std::find(words.begin(), words.end(), lower_case(word));
    if (found == words.end()) return std::nullopt;
    return static_cast<Choice>(found - words.begin());
}

}  // namespace granary
