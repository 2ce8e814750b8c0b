#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace engine {

/// What is on the screen, in words: for a screen reader, and for tests.
struct Outline {
    struct Control {
        enum class Kind : std::uint8_t { button, stepper, field };

        Kind kind;
        std::string id;
        std::string label;
        std::string value;
        double x, y, width, height;  ///< in the window's points
        bool is_enabled;
        bool is_selected;
        bool has_focus;
    };

    std::vector<std::pair<std::string, std::string>> facts;  ///< such as the screen's name
    std::vector<std::string> texts;
    std::vector<std::string> news;  ///< to be read out as it appears
    std::vector<Control> controls;
};

/// `describe` is called only where the system has a use for it.
void offer_outline(const std::function<Outline()>& describe);

}  // namespace engine
