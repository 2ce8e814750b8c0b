#include "game/editor/new_levels.hpp"

#include "game/level/stage.hpp"

namespace granary {

Level starting_level(View view) {
    Level level;
    level.view = view;
    if (view == View::side) {
        level.theme = Theme::barn;
        level.map = Map(32, 14, Tile::road);
        Area{{0, 12}, {31, 13}}.each([&level](Cell cell) { level.map[cell] = Tile::wall; });
        level.map[{2, 11}] = Tile::mouse;
        level.map[{29, 11}] = Tile::granary;
        return level;
    }
    level.map = Map(19, 11, Tile::road).cut({{-1, -1}, {19, 11}}, Tile::wall);
    level.map[{2, 2}] = Tile::mouse;
    level.map[{18, 10}] = Tile::granary;
    return level;
}

Level as_drawn(Level level, Seed seed) {
    if (!level.recipe) return level;
    if (level.recipe->slack && !unplayable_reason(level)) level.seconds = make_stage(level, seed)->seconds;
    level.map = map_of(level, seed);
    level.recipe.reset();
    return level;
}

}  // namespace granary
