#include "game/view/resources.hpp"

#include "engine/platform/system.hpp"

namespace granary {

Resources Resources::find() {
    const Resources resources{(engine::program_folder() / GRANARY_ASSETS).lexically_normal()};
    const engine::FontFiles fonts = resources.fonts();  // in a browser, the one for emoji comes later
    for (const Path& part : {resources.sprites(), resources.sounds(), resources.music(), resources.languages(),
                             resources.packs(), fonts.body, fonts.display, fonts.fallback}) {
        std::error_code ignored;
        if (!std::filesystem::exists(part, ignored)) {
            throw std::runtime_error("Granary's assets are missing: there is no " + shown_path(part) +
                                     "; install it again");
        }
    }
    return resources;
}

engine::FontFiles Resources::fonts() const {
    constexpr double to_match_quicksand = 0.034;
    return {.body = root / "fonts/Quicksand-Bold.ttf",
            .display = root / "fonts/LobsterTwo-Bold.otf",
            .fallback = root / "fonts/wqy-microhei.ttc",
            .emoji = root / "fonts/Symbola.ttf",
            .words = languages() / "zh-words.list",
            .thickening = to_match_quicksand};
}

}  // namespace granary
