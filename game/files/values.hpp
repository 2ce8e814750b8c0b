#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>
#include <string_view>

#include "game/level/level.hpp"
#include "game/level/message.hpp"
#include "game/level/words.hpp"

// Values as people type them in a pack, on the command line or into a field.
// Each reader throws a Failure that says what was expected.
namespace granary {

struct Size {
    int width = 0;
    int height = 0;
    friend bool operator==(Size, Size) = default;
};

/// "90", "090", "90.0", "1:30", or "none" for kNoTimeLimit.
int read_seconds(std::string_view text);
Decimal read_par(std::string_view text);
Decimal read_budget(std::string_view text);
Decimal read_loops(std::string_view text);
Decimal read_slack(std::string_view text);
std::uint64_t read_whole_number(std::string_view text);
/// Of sacks, grain or moves.
int read_count(std::string_view text);
bool read_flag(std::string_view text);

/// "21x15", also with X, × or * and spaces.
Size read_size(std::string_view text, int least_side);

/// "3,4".
Cell read_cell(std::string_view text);
/// The same, or one beyond the top or the left edge, as "-2,4".
Cell read_any_cell(std::string_view text);
/// The same, with numbers up to `most`.
Cell read_far_cell(std::string_view text, std::uint64_t most);
/// Of a lift, in tiles.
int read_width(std::string_view text);
/// Of a lift's one way.
Decimal read_lift_seconds(std::string_view text);

template <class Words>
Failure no_such_choice(std::string_view text, const Words& choices) {
    return {"value.choice", {{"value", excerpt(text)}, {"choices", fmt::format("{}", fmt::join(choices, ", "))}}};
}

template <class Choice>
Choice read_choice(std::string_view text) {
    if (const auto choice = parse_keyword<Choice>(trim(text))) return *choice;
    throw no_such_choice(text, keywords(Choice{}));
}

std::string seconds_text(int seconds);
std::string decimal_text(Decimal number);
std::string size_text(Size size);

}  // namespace granary
