#include "game/view/scenery.hpp"

#include <stdexcept>

#include "game/view/themes.hpp"

namespace granary {
namespace {

const Scenery* find_scenery(std::string_view name) {
    const auto found =
        std::find_if(kScenery.begin(), kScenery.end(), [name](const Scenery& row) { return row.name == name; });
    return found == kScenery.end() ? nullptr : &*found;
}

}  // namespace

const Scenery& scenery_named(std::string_view name) {
    const Scenery* const found = find_scenery(name);
    if (found == nullptr) throw std::out_of_range("no scenery is named " + std::string(name));
    return *found;
}

const Scenery& scenery_of(const Object& decor, Theme theme) {
    const Decor look = decor.get<Decor>(Property::look).value_or(Decor{});
    const Scenery* const wintry =
        look_of(theme).is_snowy ? find_scenery(keyword(look) + (look == Decor::pond ? "-frozen" : "-snow")) : nullptr;
    return wintry != nullptr ? *wintry : scenery_named(keyword(look));
}

}  // namespace granary
