#include "game/files/answer_reader.hpp"

#include <utf8.h>

#include <span>
#include <utility>

#include "game/files/problems.hpp"
#include "game/level/keywords.hpp"
#include "game/level/limits.hpp"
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
constexpr auto kOtherArrows = std::to_array<std::string_view>({"↓", "←", "↑", "⬇", "⬅", "⬆"});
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

struct AnswerToken {
    enum class Kind : std::uint8_t { move, number, opening, closing, gap, stop };

    Kind kind;
    std::size_t offset;
    Move move{};
    std::uint64_t number = 0;

    bool is_blank() const { return kind == Kind::gap || kind == Kind::stop; }
};

class AnswerReader {
public:
    AnswerReader(SourceText source, const std::string& file) : source_(std::move(source)), file_(file) {}

    Answer read() {
        if (const auto bad = source_.first_bad_byte()) fail(*bad, {"file.not-utf8"});
        source_.read_as(plain_answer(source_.text()));
        split();
        const auto count = [this](Kind kind) {
            return std::count_if(tokens_.begin(), tokens_.end(),
                                 [kind](const AnswerToken& token) { return token.kind == kind; });
        };
        // Arrows may stand between coordinates, and between the letters or words of moves.
        const auto arrows = std::count_if(tokens_.begin(), tokens_.end(),
                                          [this](const AnswerToken& token) { return is_onward_arrow(token); });
        if (count(Kind::number) > 2 * count(Kind::move) && arrows == count(Kind::move)) return cells();
        if (arrows > 0 && arrows_only_join()) {
            for (AnswerToken& token : tokens_) token.kind = is_onward_arrow(token) ? Kind::stop : token.kind;
        }
        return moves();
    }

private:
    using Kind = AnswerToken::Kind;

    [[noreturn]] void fail(std::size_t offset, Message message) const {
        throw BadFile::at(file_, source_, offset, std::move(message));
    }

    bool is_onward_arrow(const AnswerToken& token) const {
        const std::string_view rest = source_.text().substr(token.offset);
        return token.kind == Kind::move && starts_with_any(rest, {"→", "➡"});
    }

    /// Whether one stands between every two moves that are written in letters or words, and nowhere else.
    bool arrows_only_join() const {
        std::size_t seen = 0;
        for (const AnswerToken& token : tokens_) {
            if (token.kind != Kind::move) continue;
            const bool is_arrow = word_at_start(source_.text().substr(token.offset), kOtherArrows) > 0;
            if (is_arrow || is_onward_arrow(token) != (seen++ % 2 == 1)) return false;
        }
        return seen % 2 == 1;
    }

    void split() {
        const std::string text = without_labels(lower_case(source_.text()));
        for (std::size_t at = 0; at < text.size();) {
            const std::string_view rest = std::string_view(text).substr(at);
            const auto spelling = std::find_if(kSpellings.begin(), kSpellings.end(),
                                               [rest](const Spelling& each) { return rest.starts_with(each.text); });
            const std::string_view digits = rest.substr(0, rest.find_first_not_of(kDigits));
            std::string_view after_count = rest;
            if (const std::uint64_t count = take_chinese_count(after_count); count > 0) {
                tokens_.push_back({Kind::number, std::exchange(at, text.size() - after_count.size()), {}, count});
            } else if (spelling != kSpellings.end()) {
                tokens_.push_back({Kind::move, std::exchange(at, at + spelling->text.size()), spelling->move});
            } else if (const std::size_t gap = word_at_start(rest, kSeparators); gap > 0) {
                tokens_.push_back({Kind::gap, std::exchange(at, at + gap)});
            } else if (const std::size_t sign = times_sign_at(text, at); sign > 0) {
                tokens_.push_back({Kind::gap, std::exchange(at, at + sign)});
            } else if (const std::size_t stop = word_at_start(rest, kStops); stop > 0) {
                tokens_.push_back({Kind::stop, std::exchange(at, at + stop)});
            } else if (!digits.empty()) {
                tokens_.push_back({Kind::number,
                                   std::exchange(at, at + digits.size()),
                                   {},
                                   std::min(limits::kCount + 1, parse_digits(digits).value_or(UINT64_MAX))});
            } else if (rest.starts_with('(') || rest.starts_with(')')) {
                tokens_.push_back({rest.starts_with('(') ? Kind::opening : Kind::closing, at++});
            } else {
                fail(at, {"answer.unknown", {{"symbol", first_characters(source_.text().substr(at), 1)}}});
            }
            if (tokens_.size() > limits::kCount) fail(at, too_long());
        }
        tokens_.push_back({Kind::gap, text.size()});
    }

    static Message too_long() { return {"answer.too-long", {{"limit", limits::kCount}}}; }

    std::vector<Cell> cells() const {
        std::vector<Cell> cells;
        const AnswerToken* x = nullptr;
        for (const AnswerToken& token : tokens_) {
            if (token.kind != Kind::number) continue;
            if (x != nullptr) cells.push_back({static_cast<int>(x->number), static_cast<int>(token.number)});
            x = x == nullptr ? &token : nullptr;
        }
        if (x != nullptr) fail(x->offset, {"answer.half-a-place"});
        return cells;
    }

    void repeat_from(std::size_t start, const AnswerToken& times) {
        const Moves part(moves_.begin() + static_cast<std::ptrdiff_t>(start), moves_.end());
        if (start + (part.size() * times.number) > limits::kCount) fail(times.offset, too_long());
        moves_.resize(start);
        for (std::uint64_t done = 0; !part.empty() && done < times.number; ++done)
            moves_.insert(moves_.end(), part.begin(), part.end());
    }

    /// A count belongs to the move or the brackets on that side of it. "RR (2 steps)" and "12 RRD" mean something else.
    void require_clear_count(const AnswerToken& count, std::ptrdiff_t side) const {
        const auto kind_at = [&](std::ptrdiff_t apart) {
            const std::ptrdiff_t at = (&count - tokens_.data()) + (apart * side);
            return at < 0 || at >= std::ssize(tokens_) ? Kind::stop : tokens_[static_cast<std::size_t>(at)].kind;
        };
        std::ptrdiff_t apart = 1;
        while (kind_at(apart) == Kind::gap) ++apart;
        const bool is_clear = kind_at(apart) == Kind::move
                                  ? apart == 1 || kind_at(apart + 1) != Kind::move
                                  : kind_at(apart) == (side > 0 ? Kind::opening : Kind::closing);
        if (!is_clear) fail(count.offset, {"answer.lone-count"});
    }

    /// Counts stand before their moves, as in Sokoban, unless a move comes first and one of them ends a word.
    Moves moves() {
        const auto first =
            std::find_if(tokens_.begin(), tokens_.end(), [](const AnswerToken& token) { return !token.is_blank(); });
        const bool counts_follow =
            first != tokens_.end() && first->kind != Kind::number &&
            std::adjacent_find(tokens_.begin(), tokens_.end(), [](const AnswerToken& one, const AnswerToken& next) {
                return one.kind == Kind::number && (next.is_blank() || next.kind == Kind::closing);
            }) != tokens_.end();
        struct Group {
            std::size_t start;
            const AnswerToken* times;
        };
        std::vector<Group> open;
        std::optional<std::size_t> last_start;
        const AnswerToken* times = nullptr;
        for (const AnswerToken& token : tokens_) {
            if (token.kind == Kind::number) require_clear_count(token, counts_follow ? -1 : 1);
            if (token.kind == Kind::number && counts_follow) {
                if (!last_start) fail(token.offset, {"answer.lone-count"});
                repeat_from(*std::exchange(last_start, std::nullopt), token);
            } else if (token.kind == Kind::number) {
                if (times != nullptr) fail(times->offset, {"answer.lone-count"});
                times = &token;
            } else if (!token.is_blank()) {
                if (token.kind != Kind::closing) open.push_back({moves_.size(), std::exchange(times, nullptr)});
                if (token.kind == Kind::move) moves_.push_back(token.move);
                if (token.kind == Kind::opening) continue;
                if (open.empty()) fail(token.offset, {"answer.brackets"});
                last_start = open.back().start;
                if (open.back().times != nullptr) repeat_from(open.back().start, *open.back().times);
                open.pop_back();
            }
        }
        if (times != nullptr) fail(times->offset, {"answer.lone-count"});
        if (!open.empty()) fail(tokens_.back().offset, {"answer.brackets"});
        return std::move(moves_);
    }

    SourceText source_;
    const std::string& file_;
    std::vector<AnswerToken> tokens_;
    Moves moves_;
};

}  // namespace

Answer read_answer(const SourceText& source, const std::string& file) { return AnswerReader(source, file).read(); }

}  // namespace granary
