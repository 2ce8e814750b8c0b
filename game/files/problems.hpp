#pragma once

#include <string>
#include <vector>

#include "game/files/source_text.hpp"
#include "game/level/message.hpp"

namespace granary {

enum class Severity : std::uint8_t {
    warning,
    level_error,  ///< one level can't be played; the rest of the pack can
    error,
};

/// Something wrong at a place in a file.
struct Problem {
    Severity severity = Severity::error;
    Message message;
    std::size_t line = 1;
    std::size_t column = 1;      ///< in characters
    std::string before_caret{};  ///< the nearby part of the source line, in two halves
    std::string after_caret{};
};

/// Collects what is wrong with one file.
class Findings {
public:
    void add(Severity severity, std::size_t offset, Message message);
    void error(std::size_t offset, Message message) { add(Severity::error, offset, std::move(message)); }
    void warn(std::size_t offset, Message message) { add(Severity::warning, offset, std::move(message)); }
    /// For a part of a file that the rest can do without.
    void add_as_warnings(const Findings& other);

    std::size_t error_count() const { return errors_; }
    /// With their places filled in, in the file's order.
    std::vector<Problem> located_in(const SourceText& source) const;

private:
    std::vector<std::pair<std::size_t, Problem>> found_;
    std::size_t errors_ = 0;
};

/// A file that can't be used, with all that is wrong with it. Its message is that of the first error.
class BadFile : public Failure {
public:
    BadFile(std::string file, std::vector<Problem> problems);
    /// With one error, at that offset.
    static BadFile at(std::string file, const SourceText& source, std::size_t offset, Message message);

    const std::string& file() const { return file_; }
    const std::vector<Problem>& problems() const { return problems_; }
    const Problem& first_error() const;

private:
    std::string file_;
    std::vector<Problem> problems_;
};

}  // namespace granary
