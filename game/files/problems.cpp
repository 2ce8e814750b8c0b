#include "game/files/problems.hpp"

#include <algorithm>

#include "game/level/words.hpp"

namespace granary {
namespace {

const Problem& first_error_of(const std::vector<Problem>& problems) {
    const auto found = std::find_if(problems.begin(), problems.end(),
                                    [](const Problem& problem) { return problem.severity == Severity::error; });
    return found == problems.end() ? problems.front() : *found;
}

}  // namespace

std::vector<Problem> Findings::located_in(const SourceText& source) const {
    constexpr std::size_t quoted_bytes = 72;
    const std::string_view text = source.text();
    auto found = found_;
    std::stable_sort(found.begin(), found.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    std::vector<Problem> problems;
    std::size_t at = 0;
    std::size_t line = 1;
    std::size_t column = 1;
    for (auto& [offset, problem] : found) {
        for (; at < std::min(offset, text.size()); ++at) {
            column = text[at] == '\n' ? 1 : column + (continues_character(text[at]) ? 0 : 1);
            line += text[at] == '\n' ? 1U : 0U;
        }
        std::string_view before = text.substr(at - std::min(at, quoted_bytes), std::min(at, quoted_bytes));
        before.remove_prefix(before.rfind('\n') + 1);
        while (!before.empty() && continues_character(before.front())) before.remove_prefix(1);
        const std::string_view after = first_characters(text.substr(at, 4 * quoted_bytes), quoted_bytes);
        problem.line = line;
        problem.column = column;
        problem.before_caret = before;
        problem.after_caret = trim_end(after.substr(0, after.find('\n')));
        problems.push_back(std::move(problem));
    }
    return problems;
}

void Findings::add(Severity severity, std::size_t offset, Message message) {
    // Enough for a fault in each of the most levels there can be. Errors have room of their own.
    constexpr std::size_t most = 10'000;
    const bool is_error = severity == Severity::error;
    if ((is_error ? errors_++ : found_.size()) < most) {
        found_.emplace_back(offset, Problem{severity, std::move(message)});
    }
}

void Findings::add_as_warnings(const Findings& other) {
    for (const auto& [offset, problem] : other.found_) warn(offset, problem.message);
}

BadFile::BadFile(std::string file, std::vector<Problem> problems)
    : Failure(first_error_of(problems).message), file_(std::move(file)), problems_(std::move(problems)) {}

BadFile BadFile::at(std::string file, const SourceText& source, std::size_t offset, Message message) {
    Findings findings;
    findings.error(offset, std::move(message));
    return {std::move(file), findings.located_in(source)};
}

const Problem& BadFile::first_error() const { return first_error_of(problems_); }

}  // namespace granary
