#pragma once

#include <filesystem>
#include <map>
#include <string_view>
#include <vector>

#include "engine/media/image.hpp"

namespace engine {

struct FontFiles {
    std::filesystem::path body;
    std::filesystem::path display;
    std::filesystem::path fallback;  ///< for each character that the others lack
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

private:
    struct Face;
    struct Run {
        Face* face;
        std::string text;
    };

    Face& face(const std::filesystem::path& file, Font font);
    std::vector<Run> runs_of(std::string_view text, Font font);

    FontFiles files_;
    std::map<std::pair<const std::filesystem::path*, Font>, std::unique_ptr<Face>> faces_;
};

}  // namespace engine
