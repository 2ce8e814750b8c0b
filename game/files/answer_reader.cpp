#include "game/files/answer_reader.hpp"

#include <utf8.h>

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
    {" ",  "\t",   "\r",    "\n",  ",",    ";",    ".",    "->", "=>", "-",  ">",      "[",    "]",   "{",     "}",
     "'",  "\"",   "x",     "*",   "×",    "、",   "。",   "　", "“",  "”",  "\uFE0F", "then", "and", "steps", "step",
     "go", "move", "start", "end", "起点", "终点", "然后", "再", "先", "向", "往",     "走",   "步",  "格",    "到"});
constexpr auto kChineseCounts = std::to_array<std::pair<std::string_view, std::uint64_t>>(
    {{"一", 1}, {"二", 2}, {"两", 2}, {"三", 3}, {"四", 4}, {"五", 5}, {"六", 6}, {"七", 7}, {"八", 8}, {"九", 9}});

/// With the wide letters, digits and marks of a Chinese keyboard made plain.
std::string plain_answer(std::string_view text) {
    constexpr char32_t first_wide = 0xFF01;
    constexpr char32_t last_wide = 0xFF5E;
    std::u32string characters = utf8::utf8to32(std::string(text));
    for (char32_t& c : characters) c = c >= first_wide && c <= last_wide ? c - first_wide + U'!' : c;
    return utf8::utf32to8(characters);
}

struct AnswerToken {
    enum class Kind : std::uint8_t { move, number, opening, closing, gap };

    Kind kind;
    std::size_t offset;
    Move move{};
    std::uint64_t number = 0;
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
            for (AnswerToken& token : tokens_) token.kind = is_onward_arrow(token) ? Kind::gap : token.kind;
        }
        return moves();
    }

private:
    using Kind = AnswerToken::Kind;

    [[noreturn]] void fail(std::size_t offset, Message message) const {
        Findings findings;
        findings.error(offset, std::move(message));
        throw BadFile(file_, findings.located_in(source_));
    }

    bool is_onward_arrow(const AnswerToken& token) const {
        return token.kind == Kind::move && source_.text().substr(token.offset).starts_with("→");
    }

    /// Whether no other arrow shows that these are moves too.
    bool arrows_only_join() const {
        const std::string_view text = source_.text();
        return std::any_of(
                   tokens_.begin(), tokens_.end(),
                   [this](const AnswerToken& token) { return token.kind == Kind::move && !is_onward_arrow(token); }) &&
               text.find("↓") == std::string_view::npos && text.find("←") == std::string_view::npos &&
               text.find("↑") == std::string_view::npos;
    }

    void split() {
        const std::string text = lower_case(source_.text());
        // What stands before a colon is a label, such as "Answer 3:".
        for (std::size_t at = text.find(':') + 1; at < text.size();) {
            const std::string_view rest = std::string_view(text).substr(at);
            const auto spelling = std::find_if(kSpellings.begin(), kSpellings.end(),
                                               [rest](const Spelling& each) { return rest.starts_with(each.text); });
            const auto gap = std::find_if(kSeparators.begin(), kSeparators.end(),
                                          [rest](std::string_view each) { return rest.starts_with(each); });
            const std::string_view digits = rest.substr(0, rest.find_first_not_of(kDigits));
            const auto numeral = std::find_if(kChineseCounts.begin(), kChineseCounts.end(),
                                              [rest](const auto& each) { return rest.starts_with(each.first); });
            if (numeral != kChineseCounts.end()) {
                tokens_.push_back({Kind::number, std::exchange(at, at + numeral->first.size()), {}, numeral->second});
            } else if (spelling != kSpellings.end()) {
                tokens_.push_back({Kind::move, std::exchange(at, at + spelling->text.size()), spelling->move});
            } else if (gap != kSeparators.end()) {
                tokens_.push_back({Kind::gap, std::exchange(at, at + gap->size())});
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

    /// Counts stand before their moves, as in Sokoban, unless a move comes first and one of them ends a word.
    Moves moves() {
        const auto first = std::find_if(tokens_.begin(), tokens_.end(),
                                        [](const AnswerToken& token) { return token.kind != Kind::gap; });
        const bool counts_follow =
            first != tokens_.end() && first->kind != Kind::number &&
            std::adjacent_find(tokens_.begin(), tokens_.end(), [](const AnswerToken& one, const AnswerToken& next) {
                return one.kind == Kind::number && (next.kind == Kind::gap || next.kind == Kind::closing);
            }) != tokens_.end();
        struct Group {
            std::size_t start;
            const AnswerToken* times;
        };
        std::vector<Group> open;
        std::optional<std::size_t> last_start;
        const AnswerToken* times = nullptr;
        for (const AnswerToken& token : tokens_) {
            if (token.kind == Kind::number && counts_follow) {
                if (!last_start) fail(token.offset, {"answer.lone-count"});
                repeat_from(*std::exchange(last_start, std::nullopt), token);
            } else if (token.kind == Kind::number) {
                if (times != nullptr) fail(times->offset, {"answer.lone-count"});
                times = &token;
            } else if (token.kind != Kind::gap) {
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
