#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace granary {

/// A file's text as UTF-8, with its own line ends. Places in it are byte offsets.
class SourceText {
public:
    SourceText() = default;
    explicit SourceText(std::string bytes);

    std::string_view text() const { return text_; }

    /// Another text stands in for what was read, which `bytes` still gives.
    void read_as(std::string text);
    /// The same for what a code unpacks to, which keeps nothing of the words round the code.
    void read_as_code(std::string unpacked);
    bool is_of_code() const { return bytes_of_code_.has_value(); }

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

private:
    std::string text_;
    std::string text_as_read_;  // empty if that is `text_`
    std::optional<std::string> bytes_of_code_;
    std::string byte_order_mark_;
    std::optional<std::size_t> first_bad_byte_;
};

}  // namespace granary
