
#include "game/files/import/formats.hpp"
#include "game/files/import/picture.hpp"
#include "game/level/words.hpp"

// Files that people take for mazes, and that are something else.
namespace granary {

std::optional<Message> foreign_format(const SourceText& source) {
    const std::string_view text = source.text();
    const auto has = [text](char c) { return text.find(c) != std::string_view::npos; };
    if (is_picture(text)) return Message{"import.is-picture"};
    if (text.starts_with("%PDF")) return Message{"import.is-pdf"};
    if (starts_with_any(text, {"PK\x03\x04", "\xD0\xCF\x11\xE0"})) return Message{"import.is-office"};
    if (has('\0')) return Message{"import.is-binary"};
    if (starts_with_any(text, {"<?xml", "<svg", "<html", "<!DOCTYPE", "<!doctype"})) return Message{"import.is-markup"};
    return std::nullopt;
}

}  // namespace granary
