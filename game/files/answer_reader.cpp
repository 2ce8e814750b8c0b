#include "game/files/answer_reader.hpp"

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
    {"下", Move::down},     {"左", Move::left},   {"上", Move::up},     {"等", Move::wait},
});
constexpr auto kSeparators = std::to_array<std::string_view>(
    {" ", "\t", "\r", "\n", ",", ";", ".", "->", "-", "[", "]", "'", "\"", "，", "；", "、", "。", "　", "（", "）"});

struct AnswerToken {
    enum class Kind : std::uint8_t { move, number, opening, closing, gap };

    Kind kind;
    std::size_t offset;
    Move move{};
    std::uint64_t number = 0;
};

class AnswerReader {
public:
    AnswerReader(const SourceText& source, const std::string& file) : source_(source), file_(file) {}

    Answer read() {
        if (const auto bad = source_.first_bad_byte()) fail(*bad, {"file.not-utf8"});
        split();
        const auto count = [this](Kind kind) {
            return std::count_if(tokens_.begin(), tokens_.end(),
                                 [kind](const AnswerToken& token) { return token.kind == kind; });
        };
        // Arrows may stand between coordinates.
        const bool has_only_arrows = source_.text().find_first_of("rdluwRDLUW") == std::string_view::npos &&
                                     count(Kind::number) > 2 * count(Kind::move);
        if (count(Kind::number) > 0 && has_only_arrows) return cells();
        return moves();
    }

private:
    using Kind = AnswerToken::Kind;

    [[noreturn]] void fail(std::size_t offset, Message message) const {
        Findings findings;
        findings.error(offset, std::move(message));
        throw BadFile(file_, findings.located_in(source_));
    }

    void split() {
        const std::string text = lower_case(source_.text());
        for (std::size_t at = 0; at < text.size();) {
            const std::string_view rest = std::string_view(text).substr(at);
            const auto spelling = std::find_if(kSpellings.begin(), kSpellings.end(),
                                               [rest](const Spelling& each) { return rest.starts_with(each.text); });
            const auto gap = std::find_if(kSeparators.begin(), kSeparators.end(),
                                          [rest](std::string_view each) { return rest.starts_with(each); });
            const std::string_view digits = rest.substr(0, rest.find_first_not_of(kDigits));
            if (spelling != kSpellings.end()) {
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

    /// Counts stand before their moves, as in Sokoban, unless one of them ends a word.
    Moves moves() {
        const bool counts_follow =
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
        if (!open.empty()) fail(tokens_.back().offset, {"answer.brackets"});
        return std::move(moves_);
    }

    const SourceText& source_;
    const std::string& file_;
    std::vector<AnswerToken> tokens_;
    Moves moves_;
};

}  // namespace

Answer read_answer(const SourceText& source, const std::string& file) { return AnswerReader(source, file).read(); }

}  // namespace granary
