#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace engine {

/// Words of a script that has no spaces between them.
class WordList {
public:
    /// The file is UTF-8, with spaces or lines between the words, and comments from `#`. If it is missing, there are
    /// none.
    explicit WordList(const std::filesystem::path& file);

    /// Whether one of them lies across the gap before `text[index]`.
    bool spans(std::u32string_view text, std::size_t index) const;

private:
    std::vector<std::u32string> words_;  // sorted
    std::size_t longest_ = 0;
};

/// Whether a line may end before `text[index]`: at a space or beside a Chinese character, but not between punctuation
/// and what it belongs to, nor inside an emoji.
bool may_break_at(std::u32string_view text, std::size_t index);

/// Whether such a break also reads well. It parts no listed word, no number from its unit and no particle from its
/// word, and leaves no character of a clause on its own, which spares many words that aren't listed.
bool is_good_break(std::u32string_view text, std::size_t index, const WordList& words);

}  // namespace engine
