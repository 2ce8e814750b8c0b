#include "game/level/journey.hpp"

namespace granary {

std::optional<std::size_t> Journey::level_before(std::size_t level) const {
    if (!is_on_main_road(level)) return stones[level].from;
    while (level > 0) {
        if (is_on_main_road(--level)) return level;
    }
    return std::nullopt;
}

std::optional<std::size_t> Journey::level_after(std::size_t level) const {
    const std::optional<std::size_t> from = is_on_main_road(level) ? std::nullopt : std::optional(level);
    for (std::size_t later = level + 1; later < stones.size(); ++later) {
        if (stones[later].from == from) return later;
    }
    return std::nullopt;
}

std::size_t Journey::junction_of(std::size_t level) const {
    for (auto from = stones[level].from; from; from = stones[level].from) level = *from;
    return level;
}

std::string Journey::label_of(std::size_t level) const {
    const std::size_t junction = junction_of(level);
    int on_road = 0;
    int on_paths = 0;
    std::vector<bool> is_past_junction(level + 1);
    is_past_junction[junction] = true;
    for (std::size_t earlier = 0; earlier <= level; ++earlier) {
        const std::optional<std::size_t> from = stones[earlier].from;
        if (!from && earlier <= junction) ++on_road;
        if (!from || !is_past_junction[*from]) continue;
        is_past_junction[earlier] = true;
        ++on_paths;
    }
    return std::to_string(on_road) + (level == junction ? "" : "-" + std::to_string(on_paths));
}

std::optional<std::size_t> Journey::scene_for(std::size_t level) const {
    std::optional<std::size_t> at = level;
    while (at && !stones[*at].scene) at = level_before(*at);
    return at;
}

}  // namespace granary
