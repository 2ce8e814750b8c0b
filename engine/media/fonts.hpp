#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/media/image.hpp"
#include "engine/media/line_breaks.hpp"

namespace engine {

struct FontFiles {
    std::filesystem::path body;
    std::filesystem::path display;
    std::filesystem::path fallback;  ///< for each character that the others lack
    std::filesystem::path emoji{};   ///< for what the fallback lacks too; while it is missing, emoji are blank
    std::filesystem::path words{};   ///< a WordList
    /// How much thicker the strokes of the fallback are drawn, as a share of its size, to match a bold body.
    double thickening = 0;
};

struct Font {
    int pixels = 16;
    bool display = false;
    int outline = 0;  ///< grows each letter by this much on every side

    friend auto operator<=>(const Font&, const Font&) = default;
};

/// Measures and renders single lines of UTF-8. A font file is opened when it is first needed.
class Fonts {
public:
    explicit Fonts(FontFiles files);
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;
    ~Fonts();

    int width(std::string_view text, Font font);

    /// In white, with the middle of a capital at the middle of the image.
    Image render(std::string_view text, Font font);
    /// The files are opened anew when they are next needed.
    void close_files();
    /// Those that a line should not break in.
    const WordList& words();

private:
    struct Face;
    struct Run {
        Face* face;
        std::string text;
    };

    Face& face(const std::filesystem::path& file, Font font);
    /// The first that has the character, or null.
    Face* face_with(char32_t character, Face& first_choice, Font font);
    std::vector<Run> runs_of(std::string_view text, Font font);

    FontFiles files_;
    std::map<std::pair<const std::filesystem::path*, Font>, std::unique_ptr<Face>> faces_;
    std::optional<bool> has_emoji_;
    std::optional<WordList> words_;
};

}  // namespace engine
