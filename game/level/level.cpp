#include "game/level/level.hpp"

#include <fmt/core.h>

#include <charconv>

#include "engine/core/random.hpp"
#include "game/level/rules.hpp"

namespace granary {

std::string level_id(const Pack& pack, std::size_t index) {
    const std::string& id = pack.levels[index].id;
    return id.empty() ? std::to_string(index + 1) : id;
}

std::optional<std::size_t> find_level(const Pack& pack, std::string_view id_or_position) {
    std::size_t position = 0;
    const char* const end = id_or_position.data() + id_or_position.size();
    if (std::from_chars(id_or_position.data(), end, position).ptr == end) {
        if (position < 1 || position > pack.levels.size()) return std::nullopt;
        return position - 1;
    }
    for (std::size_t i = 0; i < pack.levels.size(); ++i) {
        if (pack.levels[i].id == id_or_position) return i;
    }
    return std::nullopt;
}

Text chapter_of(const Pack& pack, std::size_t index) {
    while (index > 0 && pack.levels[index].chapter.empty()) --index;
    return pack.levels[index].chapter;
}

std::string fingerprint(const Level& level) {
    engine::Hash hash;
    hash.add(keyword(level.view)).add(level.width()).add(level.height());
    for (int y = 0; y < level.map.height(); ++y) hash.add(row_text(level.map, y));
    if (const auto& recipe = level.recipe) {
        hash.add(keyword(recipe->algorithm)).add(recipe->loops.millionths);
        if (recipe->seed) hash.add("seed").add(static_cast<std::int64_t>(*recipe->seed));
        if (recipe->slack) hash.add("slack").add(recipe->slack->millionths);
    }
    hash.add(level.seconds.value_or(default_seconds(level.width(), level.height())));
    return fmt::format("{:016x}", hash.value());
}

bool beats_par(const Level& level, int ticks) {
    return level.par && ticks * Decimal::kOne <= level.par->millionths * rules::kTicksPerSecond;
}

int default_seconds(int width, int height) {
    return std::max(rules::kLeastDefaultSeconds, engine::ceil_div(width * height, rules::kTilesPerDefaultSecond));
}

}  // namespace granary
