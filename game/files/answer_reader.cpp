#include "game/files/answer_reader.hpp"

#include <algorithm>
#include <utility>

#include "game/files/answer_tokens.hpp"
#include "game/files/problems.hpp"
#include "game/level/limits.hpp"
#include "game/level/words.hpp"

namespace granary {
namespace {

class AnswerReader {
public:
    AnswerReader(SourceText source, const std::string& file) : source_(std::move(source)), file_(file) {}

    Answer read() {
        tokens_ = split_answer(source_, file_);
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
            const bool is_arrow = starts_with_any(source_.text().substr(token.offset), {"↓", "←", "↑", "⬇", "⬅", "⬆"});
            if (is_arrow || is_onward_arrow(token) != (seen++ % 2 == 1)) return false;
        }
        return seen % 2 == 1;
    }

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
        if (start + (part.size() * times.number) > limits::kCount) fail(times.offset, answer_too_long());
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
