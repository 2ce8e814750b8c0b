#pragma once

#include <functional>

#include "engine/media/image.hpp"

namespace engine {

/// Images that were made when the program was built, since they would delay its first frame.
struct ReadyImages {
    std::filesystem::path folder{};  ///< empty for none
    bool is_being_filled = false;

    /// The image that is kept under `key`, else what `make` gives.
    Image get(std::string_view key, const std::function<Image()>& make) const;
};

}  // namespace engine
