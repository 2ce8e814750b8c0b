#include "game/level/text.hpp"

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

}  // namespace

Text Text::plain(std::string_view words) {
    if (trim(words).empty()) return {};
    return {{{"", std::string(trim(words))}}};
}

std::string Text::in(std::string_view language) const {
    return empty() ? std::string() : versions[version_shown(*this, language)].words;
}

void Text::set(std::string_view language, std::string_view words) {
    if (empty() || (versions.size() == 1 && trim(words).empty())) {
        *this = plain(words);
    } else {
        versions[version_shown(*this, language)].words = trim(words);
    }
}

}  // namespace granary
