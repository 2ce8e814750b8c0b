#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace granary {

/// An author's words: one string for everyone, or one for each language. Blanks round them are dropped.
struct Text {
    struct Version {
        std::string language;  ///< empty for everyone
        std::string words;
        friend bool operator==(const Version&, const Version&) = default;
    };

    std::vector<Version> versions;

    static Text plain(std::string_view words);

    bool empty() const { return versions.empty(); }

    /// In that language, else in English, else the first there is.
    std::string in(std::string_view language) const;

    /// Empty where it has no version of its own in that language.
    std::string only_in(std::string_view language) const;

    /// Changes, adds or, with no words, removes that language's version, and keeps the others.
    /// A plain string is the Chinese version if it has Chinese characters, and else the English one.
    void set(std::string_view language, std::string_view words);

    friend bool operator==(const Text&, const Text&) = default;
};

}  // namespace granary
