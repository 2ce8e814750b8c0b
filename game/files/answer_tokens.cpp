#include "game/files/answer_tokens.hpp"

#include <utf8.h>

#include <algorithm>
#include <span>
#include <utility>

#include "game/files/problems.hpp"
#include "game/level/keywords.hpp"
#include "game/level/words.hpp"

namespace granary {
namespace {

struct Spelling {
    std::string_view text;
    Move move;
};

// A word comes before its first letter.
constexpr auto kSpellings = std::to_array<Spelling>({
    {"right", Move::right}, {"down", Move::down}, {"left", Move::left}, {"up", Move::up},   {"wait", Move::wait},
    {"r", Move::right},     {"d", Move::down},    {"l", Move::left},    {"u", Move::up},    {"w", Move::wait},
    {"→", Move::right},     {"↓", Move::down},    {"←", Move::left},    {"↑", Move::up},    {"右", Move::right},
    {"下", Move::down},     {"左", Move::left},   {"上", Move::up},     {"等", Move::wait}, {"➡", Move::right},
    {"⬇", Move::down},      {"⬅", Move::left},    {"⬆", Move::up},
});
// The words that people put between moves are passed over like blanks. One comes before any that it begins with.
constexpr auto kSeparators = std::to_array<std::string_view>(
    {" ",     "\t",   "->", "=>",   "-",     ">",   "[",    "]",    "{",  "}",  "'",  "\"", "　", "“",  "”", "\uFE0F",
     "steps", "step", "go", "move", "start", "end", "起点", "终点", "先", "向", "往", "走", "步", "格", "到"});
// These also part a count from a move.
constexpr auto kStops =
    std::to_array<std::string_view>({"\r", "\n", ",", ";", ".", "、", "。", "then", "and", "然后", "再"});
constexpr auto kChineseCounts = std::to_array<std::pair<std::string_view, std::uint64_t>>(
    {{"一", 1}, {"二", 2}, {"两", 2}, {"三", 3}, {"四", 4}, {"五", 5}, {"六", 6}, {"七", 7}, {"八", 8}, {"九", 9}});
constexpr std::string_view kChineseTen = "十";
constexpr auto kTimesSigns = std::to_array<std::string_view>({"x", "*", "×"});
constexpr auto kHeadings =
    std::to_array<std::string_view>({"name", "student", "id", "class", "date", "姓名", "名字", "学号", "班级", "日期"});
constexpr auto kListMarks = std::to_array<std::string_view>({".", ")", "、"});

/// How long the word is that the text starts with, or 0 for none of them.
std::size_t word_at_start(std::string_view text, std::span<const std::string_view> words) {
    const auto word =
        std::find_if(words.begin(), words.end(), [text](std::string_view each) { return text.starts_with(each); });
    return word == words.end() ? 0 : word->size();
}

/// How long the sign is, if one stands there beside a number, as in "R x2".
std::size_t times_sign_at(std::string_view text, std::size_t at) {
    const std::size_t sign = word_at_start(text.substr(at), kTimesSigns);
    if (sign == 0) return 0;
    const auto is_digit_at = [text](std::size_t index) {
        return index < text.size() && kDigits.find(text[index]) != std::string_view::npos;
    };
    return is_digit_at(text.substr(0, at).find_last_not_of(' ')) || is_digit_at(text.find_first_not_of(' ', at + sign))
               ? sign
               : 0;
}

/// Takes a number from 1 to 99 off the start of the text, or gives 0.
std::uint64_t take_chinese_count(std::string_view& text) {
    constexpr std::uint64_t ten = 10;
    const auto take_digit = [&text]() -> std::uint64_t {
        for (const auto& [digit, value] : kChineseCounts) {
            if (!text.starts_with(digit)) continue;
            text.remove_prefix(digit.size());
            return value;
        }
        return 0;
    };
    const std::uint64_t first = take_digit();
    if (!text.starts_with(kChineseTen)) return first;
    text.remove_prefix(kChineseTen.size());
    return (std::max<std::uint64_t>(first, 1) * ten) + take_digit();
}

/// How much of a line is no answer: all of "Name: Ru", and the start of "3. RRD".
std::size_t preamble_of(std::string_view line) {
    const std::string_view words = trim_start(line, " \t");
    if (word_at_start(words, kHeadings) > 0 && words.find(':') != std::string_view::npos) return line.size();
    const std::string_view marked = trim_start(words, kDigits);
    const std::size_t mark = marked.size() < words.size() ? word_at_start(marked, kListMarks) : 0;
    const bool is_numbered =
        mark > 0 && marked.find_first_of(kDigits, mark) != mark && !trim(marked.substr(mark)).empty();
    return is_numbered ? line.size() - marked.size() + mark : 0;
}

/// With blanks in place of the student's name, the lines' numbers, and a label such as "Answer 3:".
std::string without_labels(std::string text) {
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.size(), text.find_first_of("\r\n", start));
        std::fill_n(&text[start], preamble_of(std::string_view(text).substr(start, end - start)), ' ');
        start = end + 1;
    }
    std::fill_n(text.begin(), text.find(':') + 1, ' ');
    return text;
}

/// With the wide letters, digits and marks of a Chinese keyboard made plain.
std::string plain_answer(std::string_view text) {
    constexpr char32_t first_wide = 0xFF01;
    constexpr char32_t last_wide = 0xFF5E;
    std::u32string characters = utf8::utf8to32(std::string(text));
    for (char32_t& c : characters) c = c >= first_wide && c <= last_wide ? c - first_wide + U'!' : c;
    return utf8::utf32to8(characters);
}

}  // namespace

std::vector<AnswerToken> split_answer(SourceText& source, const std::string& file) {
    using Kind = AnswerToken::Kind;
    if (const auto bad = source.first_bad_byte()) throw BadFile::at(file, source, *bad, {"file.not-utf8"});
    source.read_as(plain_answer(source.text()));
    std::vector<AnswerToken> tokens;
    const std::string text = without_labels(lower_case(source.text()));
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view rest = std::string_view(text).substr(at);
        const auto spelling = std::find_if(kSpellings.begin(), kSpellings.end(),
                                           [rest](const Spelling& each) { return rest.starts_with(each.text); });
        const std::string_view digits = rest.substr(0, rest.find_first_not_of(kDigits));
        std::string_view after_count = rest;
        if (const std::uint64_t count = take_chinese_count(after_count); count > 0) {
            tokens.push_back({Kind::number, std::exchange(at, text.size() - after_count.size()), {}, count});
        } else if (spelling != kSpellings.end()) {
            tokens.push_back({Kind::move, std::exchange(at, at + spelling->text.size()), spelling->move});
        } else if (const std::size_t gap = word_at_start(rest, kSeparators); gap > 0) {
            tokens.push_back({Kind::gap, std::exchange(at, at + gap)});
        } else if (const std::size_t sign = times_sign_at(text, at); sign > 0) {
            tokens.push_back({Kind::gap, std::exchange(at, at + sign)});
        } else if (const std::size_t stop = word_at_start(rest, kStops); stop > 0) {
            tokens.push_back({Kind::stop, std::exchange(at, at + stop)});
        } else if (!digits.empty()) {
            tokens.push_back({Kind::number,
                              std::exchange(at, at + digits.size()),
                              {},
                              std::min(limits::kCount + 1, parse_digits(digits).value_or(UINT64_MAX))});
        } else if (rest.starts_with('(') || rest.starts_with(')')) {
            tokens.push_back({rest.starts_with('(') ? Kind::opening : Kind::closing, at++});
        } else {
            throw BadFile::at(file, source, at,
                              {"answer.unknown", {{"symbol", first_characters(source.text().substr(at), 1)}}});
        }
        if (tokens.size() > limits::kCount) throw BadFile::at(file, source, at, answer_too_long());
    }
    tokens.push_back({Kind::gap, text.size()});
    return tokens;
}

}  // namespace granary
