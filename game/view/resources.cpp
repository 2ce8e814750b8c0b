#include "game/view/resources.hpp"

#include "engine/platform/system.hpp"

namespace granary {

Resources Resources::find() {
    const Resources resources{(engine::program_folder() / GRANARY_ASSETS).lexically_normal()};
    const engine::FontFiles fonts = resources.fonts();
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
    return {root / "fonts/Quicksand-Bold.ttf", root / "fonts/LobsterTwo-Bold.otf", root / "fonts/wqy-microhei.ttc"};
}

}  // namespace granary
