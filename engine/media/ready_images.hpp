#pragma once

#include <functional>
#include <map>

#include "engine/media/image.hpp"

namespace engine {

/// Images that were made when the program was built, since they would delay its first frame.
struct ReadyImages {
    std::filesystem::path folder{};  ///< empty for none
    bool is_being_filled = false;
    std::map<std::filesystem::path, Image> read_ahead{};

    /// With all its images read ahead. It needs no window, so it can run on another thread while one opens.
    static ReadyImages read(const std::filesystem::path& folder);

    /// The image that is kept under `key`, else what `make` gives.
    Image get(std::string_view key, const std::function<Image()>& make);
};

}  // namespace engine
