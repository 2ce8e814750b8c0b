#include "game/level/level.hpp"

#include <fmt/format.h>

#include <charconv>

#include "engine/core/random.hpp"
#include "game/level/rules.hpp"

namespace granary {

bool same_content(const Level& a, const Level& b) {
    if (a.origin == b.origin && a.format == b.format) return a == b;
    Level moved = a;
    moved.origin = b.origin;
    moved.format = b.format;
    return moved == b;
}

std::optional<NewerPart> newest_part(const Level& level) {
    std::optional<NewerPart> newest;
    const auto consider = [&newest](NewerPart part) {
        if (part.format > (newest ? newest->format : kFormat1)) newest = std::move(part);
    };
    for (const TileInfo& row : kTiles) {
        if (row.format_in(level.view) > kFormat1 && find_first(level.map, row.tile))
            consider({row.format_in(level.view), "map", std::string(1, static_cast<char>(row.tile))});
    }
    if (level.seconds == kNoTimeLimit) consider({kFormat2, "time", "time: none"});
    if (level.need != Need{}) consider({kFormat2, "need", "need"});
    if (level.aim != Aim::granary) consider({kFormat2, "goal", "goal"});
    if (!level.objects.empty()) consider({kFormat2, "objects", "objects"});
    for (const Object& object : level.objects) {
        const Format format = std::visit([](auto kind) { return info(kind).format; }, object.kind);
        if (format > newest->format) consider({format, "objects", name_of(object.kind)});
    }
    return newest;
}

Format format_needed(const Level& level) {
    const auto part = newest_part(level);
    return part ? part->format : kFormat1;
}

Format format_needed(const Pack& pack) {
    Format needed = kFormat1;
    for (const Level& level : pack.levels) needed = std::max(needed, format_needed(level));
    return needed;
}

void set_format(Pack& pack, Format format) {
    pack.details.format = format;
    for (Level& level : pack.levels) level.format = format;
}

void fit_to_join(Level& level, const Pack& pack) {
    level.format = pack.details.format;
    level.origin.reset();
    forget_origins(level.objects);
    if (std::any_of(pack.levels.begin(), pack.levels.end(), [&](const Level& other) { return other.id == level.id; }))
        level.id.clear();
}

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
    hash.add(play_text(level.objects));
    if (level.need != Need{} || level.aim != Aim::granary)
        hash.add(keyword(level.aim)).add(level.need.sacks).add(level.need.grain);
    return fmt::format("{:016x}", hash.value());
}

std::set<std::string> fingerprints_in(const Pack& pack) {
    std::set<std::string> all;
    for (const Level& level : pack.levels) all.insert(fingerprint(level));
    return all;
}

bool has_tile(const Level& level, Tile tile) {
    return find_first(level.map, tile) ||
           std::any_of(level.objects.begin(), level.objects.end(),
                       [tile](const Object& object) { return object.kind == ObjectKind(tile); });
}

int grain_in(const Level& level) {
    const Census census(level.map);
    int grain = census[Tile::grain] + census[Tile::grain_box];
    for (const Object& object : level.objects) {
        const Tile* const tile = std::get_if<Tile>(&object.kind);
        if (tile == nullptr || (*tile != Tile::grain && *tile != Tile::grain_box)) continue;
        if (level.map[object.at] == *tile) --grain;
        if (object.get<Tile>(Property::holds).value_or(Tile::grain) == Tile::grain) ++grain;
    }
    return grain;
}

bool beats_par(const Level& level, int ticks) {
    return level.par && ticks * Decimal::kOne <= level.par->millionths * rules::kTicksPerSecond;
}

bool meets_par(const Level& level, int ticks, int moves) {
    if (level.par_moves) return moves > 0 && moves <= *level.par_moves;
    return !level.par || beats_par(level, ticks);
}

int default_seconds(int width, int height) {
    return std::max(rules::kLeastDefaultSeconds, engine::ceil_div(width * height, rules::kTilesPerDefaultSecond));
}

}  // namespace granary
