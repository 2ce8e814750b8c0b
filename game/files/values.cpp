#include "game/files/values.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/level/limits.hpp"

namespace granary {
namespace {

constexpr std::int64_t kOne = Decimal::kOne;

/// Digits past the sixth decimal are dropped.
std::optional<Decimal> parse_decimal(std::string_view text) {
    constexpr std::uint64_t largest = 1'000'000'000;
    text = trim(text);
    if (text.starts_with('+')) text.remove_prefix(1);
    const std::string_view whole = text.substr(0, text.find('.'));
    std::string fraction(text.substr(std::min(whole.size() + 1, text.size())));
    if ((whole.empty() && fraction.empty()) || fraction.find_first_not_of(kDigits) != std::string::npos) return {};
    fraction.resize(6, '0');
    const auto units = whole.empty() ? 0 : parse_digits(whole);
    if (!units || *units > largest) return std::nullopt;
    return Decimal{static_cast<std::int64_t>((*units * kOne) + parse_digits(fraction).value_or(0))};
}

/// Seconds, m:ss or h:mm:ss.
std::optional<Decimal> parse_duration(std::string_view text) {
    if (std::count(text.begin(), text.end(), ':') > 2) return std::nullopt;
    const std::size_t colon = text.rfind(':');
    if (colon == std::string_view::npos) return parse_decimal(text);
    const std::string_view tail = trim(text.substr(colon + 1));
    const auto minutes = parse_duration(text.substr(0, colon));
    const auto seconds = parse_decimal(tail);
    if (!minutes || minutes->millionths % kOne != 0 || !seconds || seconds->millionths >= 60 * kOne ||
        std::min(tail.find('.'), tail.size()) != 2) {
        return std::nullopt;
    }
    return Decimal{(minutes->millionths * 60) + seconds->millionths};
}

std::optional<std::uint64_t> parse_whole(std::string_view text) {
    text = trim(text);
    if (text.starts_with('+')) text.remove_prefix(1);
    const std::size_t point = text.find('.');
    if (point != std::string_view::npos && text.find_first_not_of('0', point + 1) != std::string_view::npos) return {};
    return parse_digits(text.substr(0, point));
}

Failure refusal(const char* key, std::string_view text, int limit = 0) {
    return {key, {{"value", excerpt(text)}, {"limit", limit}}};
}

Decimal within(std::optional<Decimal> number, std::int64_t least, int most, const char* key, std::string_view text) {
    if (!number || number->millionths < least || number->millionths > most * kOne) throw refusal(key, text, most);
    return *number;
}

std::optional<Cell> parse_pair(std::string_view text, std::initializer_list<std::string_view> separators,
                               std::uint64_t most = limits::kSide) {
    for (const std::string_view separator : separators) {
        const std::size_t at = text.find(separator);
        if (at == std::string_view::npos) continue;
        const auto first = parse_whole(text.substr(0, at));
        const auto second = parse_whole(text.substr(at + separator.size()));
        if (!first || !second || std::max(*first, *second) > most) return std::nullopt;
        return Cell{static_cast<int>(*first), static_cast<int>(*second)};
    }
    return std::nullopt;
}

}  // namespace

int read_seconds(std::string_view text) {
    if (lower_case(trim(text)) == seconds_text(kNoTimeLimit)) return kNoTimeLimit;
    const Decimal seconds = within(parse_duration(text), kOne, limits::kSeconds, "value.time", text);
    if (seconds.millionths % kOne != 0) throw refusal("value.time", text, limits::kSeconds);
    return static_cast<int>(seconds.millionths / kOne);
}

Decimal read_par(std::string_view text) { return within(parse_duration(text), 1, limits::kSeconds, "value.par", text); }

Decimal read_budget(std::string_view text) {
    return within(parse_duration(text), 1, limits::kSeconds, "value.budget", text);
}

Decimal read_loops(std::string_view text) { return within(parse_decimal(text), 0, 1, "value.loops", text); }

Decimal read_slack(std::string_view text) {
    constexpr int most_slack = 1000;
    return within(parse_decimal(text), 1, most_slack, "value.slack", text);
}

std::uint64_t read_whole_number(std::string_view text) {
    if (const auto number = parse_whole(text)) return *number;
    throw refusal("value.whole-number", text);
}

int read_count(std::string_view text) {
    const std::uint64_t count = read_whole_number(text);
    if (count > limits::kCount) throw Failure("value.count", {{"value", excerpt(text)}, {"limit", limits::kCount}});
    return static_cast<int>(count);
}

bool read_flag(std::string_view text) {
    const std::string word = lower_case(trim(text));
    if (word == "true" || word == "yes" || word == "on" || word == "y" || word == "1") return true;
    if (word == "false" || word == "no" || word == "off" || word == "n" || word == "0") return false;
    throw refusal("value.flag", text);
}

Size read_size(std::string_view text, int least_side) {
    const auto sides = parse_pair(text, {"x", "X", "×", "*"});
    if (!sides || std::min(sides->x, sides->y) < least_side) {
        throw Failure("value.size", {{"value", excerpt(text)}, {"least", least_side}, {"limit", limits::kSide}});
    }
    return {sides->x, sides->y};
}

Cell read_cell(std::string_view text) {
    if (const auto cell = parse_pair(text, {",", "，"})) return *cell;
    throw refusal("value.cell", text);
}

Cell read_any_cell(std::string_view text) { return read_far_cell(text, limits::kSide); }

Cell read_far_cell(std::string_view text, std::uint64_t most) {
    const std::string_view words = trim(text);
    const bool is_left = words.starts_with('-');
    std::string digits(words.substr(is_left ? 1 : 0));
    const std::size_t minus = digits.find('-');
    const bool is_above = minus != std::string::npos && trim(std::string_view(digits).substr(0, minus)).ends_with(',');
    if (is_above) digits.erase(minus, 1);
    const auto cell = parse_pair(digits, {",", "，"}, most);
    if (!cell) throw refusal("value.cell", text);
    return {is_left ? -cell->x : cell->x, is_above ? -cell->y : cell->y};
}

int read_width(std::string_view text) {
    const auto tiles = parse_whole(text);
    if (!tiles || *tiles < 1 || *tiles > limits::kSide) throw refusal("value.width", text, limits::kSide);
    return static_cast<int>(*tiles);
}

Decimal read_lift_seconds(std::string_view text) {
    return within(parse_duration(text), 1, limits::kSeconds, "value.lift-seconds", text);
}

std::string seconds_text(int seconds) { return seconds == kNoTimeLimit ? "none" : std::to_string(seconds); }

std::string decimal_text(Decimal number) {
    std::string text = fmt::format("{}.{:06}", number.millionths / kOne, number.millionths % kOne);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text;
}

std::string size_text(Size size) { return fmt::format("{}x{}", size.width, size.height); }

}  // namespace granary
