#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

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

/// A file's text as UTF-8, with its own line ends. Places in it are byte offsets.
class SourceText {
public:
    SourceText() = default;
    explicit SourceText(std::string bytes);

    std::string_view text() const { return text_; }

    /// Where the bytes stop being text, if they do.
    std::optional<std::size_t> first_bad_byte() const { return first_bad_byte_; }

    /// Turns UTF-8 back into bytes of this file's encoding.
    std::string encode(const std::string& text) const;

    /// Exactly what was read.
    std::string bytes() const;
    std::string_view line_end() const;
    std::size_t line_start(std::size_t offset) const;
    std::size_t next_line_start(std::size_t offset) const;
    std::size_t column_of(std::size_t offset) const { return offset - line_start(offset); }

    /// From `offset` to the end of its line, without trailing blanks.
    std::string_view rest_of_line(std::size_t offset) const;
    std::size_t offset_of(std::string_view part) const { return static_cast<std::size_t>(part.data() - text_.data()); }

    /// Fills in each problem's place from its offset, and puts them in the file's order.
    std::vector<Problem> locate(std::vector<std::pair<std::size_t, Problem>> found) const;

private:
    std::string text_;
    std::string text_with_lone_returns_;  // empty if it had none
    std::string byte_order_mark_;
    std::optional<std::size_t> first_bad_byte_;
};

/// Collects what is wrong with one file.
class Findings {
public:
    void add(Severity severity, std::size_t offset, Message message);
    void error(std::size_t offset, Message message) { add(Severity::error, offset, std::move(message)); }
    void warn(std::size_t offset, Message message) { add(Severity::warning, offset, std::move(message)); }

    std::size_t error_count() const { return errors_; }
    std::vector<Problem> located_in(const SourceText& source) const { return source.locate(found_); }

private:
    std::vector<std::pair<std::size_t, Problem>> found_;
    std::size_t errors_ = 0;
};

/// A file that can't be used, with all that is wrong with it. Its message is that of the first error.
class BadFile : public Failure {
public:
    BadFile(std::string file, std::vector<Problem> problems);

    const std::string& file() const { return file_; }
    const std::vector<Problem>& problems() const { return problems_; }
    const Problem& first_error() const;

private:
    std::string file_;
    std::vector<Problem> problems_;
};

}  // namespace granary
