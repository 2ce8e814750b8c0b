#include "game/files/source_text.hpp"

#include <utf8.h>

#include <algorithm>

#include "game/level/words.hpp"

namespace granary {
namespace {

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";
constexpr std::string_view kLittleEndianMark = "\xFF\xFE";
constexpr std::string_view kBigEndianMark = "\xFE\xFF";

bool is_utf16(std::string_view mark) { return mark == kLittleEndianMark || mark == kBigEndianMark; }

/// Where in each pair of bytes the high one is.
std::size_t high_byte(std::string_view mark) { return mark == kLittleEndianMark ? 1 : 0; }

/// False if it had to stop early.
bool append_utf16(std::string& text, std::string_view bytes, std::size_t high) {
    std::u16string units;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        units += static_cast<char16_t>((static_cast<unsigned char>(bytes[i + high]) * 256) +
                                       static_cast<unsigned char>(bytes[i + 1 - high]));
    }
    try {
        utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    } catch (const utf8::exception&) {
        return false;
    }
    return bytes.size() % 2 == 0;
}

}  // namespace

SourceText::SourceText(std::string bytes) {
    for (const std::string_view mark : {kUtf8Mark, kLittleEndianMark, kBigEndianMark}) {
        if (bytes.starts_with(mark)) byte_order_mark_ = mark;
    }
    bytes.erase(0, byte_order_mark_.size());
    if (!is_utf16(byte_order_mark_)) {
        text_ = std::move(bytes);
    } else if (!append_utf16(text_, bytes, high_byte(byte_order_mark_))) {
        first_bad_byte_ = text_.size();
    }
    const auto valid = static_cast<std::size_t>(utf8::find_invalid(text_.begin(), text_.end()) - text_.begin());
    if (const std::size_t bad = std::min(valid, text_.find('\0')); bad < text_.size()) first_bad_byte_ = bad;

    // yaml-cpp doesn't take a lone CR for a line end, though YAML does.
    for (std::size_t at = text_.find('\r'); at != std::string::npos; at = text_.find('\r', at + 1)) {
        if (text_[at + 1] == '\n') continue;
        if (text_as_read_.empty()) text_as_read_ = text_;
        text_[at] = '\n';
    }
}

void SourceText::read_as(std::string text) {
    if (text_as_read_.empty()) text_as_read_ = std::move(text_);
    text_ = std::move(text);
}

void SourceText::read_as_code(std::string unpacked) {
    std::string message = bytes();
    *this = SourceText(std::move(unpacked));
    bytes_of_code_ = std::move(message);
}

std::string SourceText::bytes() const {
    return bytes_of_code_ ? *bytes_of_code_ : encode(text_as_read_.empty() ? text_ : text_as_read_);
}

std::string SourceText::encode(const std::string& text) const {
    if (!is_utf16(byte_order_mark_)) return byte_order_mark_ + text;
    std::string bytes = byte_order_mark_;
    for (const char16_t unit : utf8::utf8to16(text)) {
        bytes.append(2, static_cast<char>(unit % 256));
        bytes[bytes.size() - 2 + high_byte(byte_order_mark_)] = static_cast<char>(unit / 256);
    }
    return bytes;
}

std::string_view SourceText::line_end() const {
    return text().substr(0, next_line_start(0)).ends_with("\r\n") ? "\r\n" : "\n";
}

std::size_t SourceText::line_start(std::size_t offset) const { return text().substr(0, offset).rfind('\n') + 1; }

std::size_t SourceText::next_line_start(std::size_t offset) const {
    const std::size_t end = text_.find('\n', offset);
    return end == std::string::npos ? text_.size() : end + 1;
}

std::string_view SourceText::rest_of_line(std::size_t offset) const {
    return trim_end(text().substr(offset, next_line_start(offset) - offset));
}

}  // namespace granary
