#include "game/level/text.hpp"

#include <algorithm>

#include "game/level/words.hpp"

namespace granary {
namespace {

std::size_t version_shown(const Text& text, std::string_view language) {
    for (const std::string_view wanted : {language, std::string_view("en")}) {
        for (std::size_t i = 0; i < text.versions.size(); ++i) {
            if (text.versions[i].language == wanted) return i;
        }
    }
    return 0;
}

/// The language that a plain string is taken to be in.
std::string_view language_by_script(std::string_view words) {
    constexpr std::string_view first_bytes_of_han = "\xE3\xE4\xE5\xE6\xE7\xE8\xE9";  // U+3000 to U+9FFF
    return words.find_first_of(first_bytes_of_han) == std::string_view::npos ? "en" : "zh";
}

}  // namespace

Text Text::plain(std::string_view words) {
    if (trim(words).empty()) return {};
    return {{{"", std::string(trim(words))}}};
}

std::string Text::in(std::string_view language) const {
    return empty() ? std::string() : versions[version_shown(*this, language)].words;
}

std::string Text::only_in(std::string_view language) const {
    for (const Version& version : versions) {
        if ((version.language.empty() ? language_by_script(version.words) : version.language) == language)
            return version.words;
    }
    return {};
}

void Text::set(std::string_view language, std::string_view words) {
    if (trim(words) == in(language)) return;
    for (Version& version : versions) {
        if (version.language.empty()) version.language = language_by_script(version.words);
    }
    auto own = std::find_if(versions.begin(), versions.end(),
                            [language](const Version& version) { return version.language == language; });
    if (own == versions.end()) own = versions.insert(own, Version{std::string(language), ""});
    own->words = trim(words);
    std::erase_if(versions, [](const Version& version) { return version.words.empty(); });
    if (versions.size() == 1 && versions.front().language == language_by_script(versions.front().words))
        versions.front().language.clear();
}

}  // namespace granary
