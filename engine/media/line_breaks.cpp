#include "engine/media/line_breaks.hpp"

#include <SDL.h>
#include <utf8.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "engine/media/emoji.hpp"

namespace engine {
namespace {

bool is_among(char32_t character, std::u32string_view marks) {
    return marks.find(character) != std::u32string_view::npos;
}

bool is_hanzi(char32_t character) { return character >= 0x3400 && character <= 0x9FFF; }

}  // namespace

WordList::WordList(const std::filesystem::path& file) {
    const std::unique_ptr<void, decltype(&SDL_free)> bytes(SDL_LoadFile(file.string().c_str(), nullptr), &SDL_free);
    if (!bytes) return;
    const std::string text = static_cast<const char*>(bytes.get());
    std::u32string word;
    bool is_comment = false;
    for (const char32_t character : utf8::utf8to32(utf8::replace_invalid(text + "\n"))) {
        is_comment = character == U'#' || (is_comment && character != U'\n');
        if (!is_comment && character > U' ') {
            word += character;
        } else if (!word.empty()) {
            longest_ = std::max(longest_, word.size());
            words_.push_back(std::exchange(word, {}));
        }
    }
    std::sort(words_.begin(), words_.end());
}

bool WordList::spans(std::u32string_view text, std::size_t index) const {
    for (std::size_t before = 1; before <= index && before < longest_; ++before) {
        const std::u32string_view rest = text.substr(index - before, longest_);
        for (std::size_t length = before + 1; length <= rest.size(); ++length) {
            if (std::binary_search(words_.begin(), words_.end(), rest.substr(0, length))) return true;
        }
    }
    return false;
}

bool may_break_at(std::u32string_view text, std::size_t index) {
    constexpr char32_t first_ideographic = 0x2E80;
    const char32_t before = text[index - 1];
    const char32_t after = text[index];
    if (is_among(after, U"。，、！？：；）》」』”’….,!?:;)") || is_among(before, U"（《「『“‘(")) return false;
    if (continues_character(text, index)) return false;
    return after == U' ' || before == U'/' || before >= first_ideographic || after >= first_ideographic;
}

bool is_good_break(std::u32string_view text, std::size_t index, const WordList& words) {
    const auto at = [&](std::size_t place) { return place < text.size() ? text[place] : U'\n'; };
    const auto is_digit = [](char32_t character) { return character >= U'0' && character <= U'9'; };
    const char32_t two_before = index > 1 ? text[index - 2] : U'\n';
    const char32_t last = text[index - 1] == U' ' ? two_before : text[index - 1];
    const char32_t next = text[index] == U' ' ? at(index + 1) : text[index];
    if ((is_digit(last) && is_hanzi(next)) || last == U'第') return false;
    if (!is_hanzi(text[index - 1]) || !is_hanzi(text[index])) return true;
    return is_hanzi(two_before) && is_hanzi(at(index + 1)) && !is_among(next, U"的了着们吗呢吧啦") &&
           !words.spans(text, index);
}

}  // namespace engine
