#include "game/view/side/whole_map.hpp"

#include <cmath>

namespace granary {

std::vector<Camera> cameras_for_lines(const Map& map, const Rect& room, double largest_tile) {
    constexpr int most_lines = 6;
    constexpr double gap_share = 0.02;
    const double gap = std::round(room.h * gap_share);
    const auto tile_for = [&](int lines) {
        const double tile = std::min({room.w / engine::ceil_div(map.width(), lines),
                                      (((room.h + gap) / lines) - gap) / map.height(), largest_tile});
        return tile >= kLeastWholeTile ? std::floor(tile) : tile;
    };
    int lines = 1;
    for (int more = 2; more <= most_lines; ++more) lines = tile_for(more) > tile_for(lines) ? more : lines;
    const double tile = tile_for(lines);
    const int columns = engine::ceil_div(map.width(), lines);
    Rect rest = room.centred(columns * tile, (lines * ((map.height() * tile) + gap)) - gap);
    rest = {std::round(rest.x), std::round(rest.y), rest.w, rest.h};
    std::vector<Camera> cameras;
    for (int first = 0; first < map.width(); first += columns) {
        const int count = std::min(columns, map.width() - first);
        cameras.push_back({rest.cut_top(map.height() * tile, gap).cut_left(count * tile),
                           tile,
                           {first + (count / 2.0), map.height() / 2.0}});
    }
    return cameras;
}

}  // namespace granary
