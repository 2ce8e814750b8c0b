#include "game/view/side/room.hpp"

#include <fmt/format.h>

#include "game/view/cells.hpp"
#include "game/view/opaque_sprite.hpp"
#include "game/view/side/secrets.hpp"
#include "game/view/sky.hpp"
#include "game/view/themes.hpp"

namespace granary {
namespace {

constexpr int kWallTiles = 4;  // along a side of its drawing, and a pillar's
constexpr std::string_view kWindow = "window";

bool is_bare_wall(const MapArt& art, const Area& area) {
    return holds_all_over(area, [&art](Cell cell) {
        const Tile tile = art.map.at_or(cell, Tile::wall);
        return (tile == Tile::road || info(tile).role == Role::pickup || is_mover(tile)) &&
               (art.secrets == nullptr || !art.secrets->holds(cell));
    });
}

/// Whether the cell is bare, over something that bears a mouse.
bool is_over_floor(const MapArt& art, Cell cell) {
    const Tile below = art.map.at_or(cell + Direction::down, Tile::road);
    return info(below).shape_in(View::side) != engine::Shape::open && is_bare_wall(art, {cell, cell});
}

/// `foot` is over a floor in the middle of its bay.
void hang_over(const MapArt& art, Cell foot, std::vector<Furnishing>& found) {
    constexpr Cell window{3, 3};
    constexpr Cell hung{2, 2};
    constexpr std::array gaps{3, 2, 1};  // rows above the floor
    constexpr int one_bay_without_in = 4;
    engine::Random dice = dice_at(foot);
    const auto try_to_hang = [&](std::string part, Cell size) {
        for (const int gap : gaps) {
            for (const int left : {foot.x - 1, foot.x - size.x + 1, foot.x}) {
                const Area cells{{left, foot.y - gap - size.y + 1}, {left + size.x - 1, foot.y - gap}};
                if (!is_bare_wall(art, cells) || !is_bare_wall(art, {{foot.x, cells.last.y}, foot})) continue;
                found.push_back({std::move(part), cells});
                return true;
            }
        }
        return false;
    };
    if (dice.below(one_bay_without_in) == 0 || !try_to_hang(std::string(kWindow), window))
        try_to_hang(fmt::format("hung-{}", dice.between(1, 2)), hung);
}

void draw_window(const Canvas& canvas, const Rect& place, const MapArt& art, const char* room) {
    constexpr Point light_size{5.0 / 3, 4.0 / 3};
    constexpr double through_glass = 0.6;  // how far down the sky it looks
    const Daylight light = daylight_on(art);
    canvas.sprite(fmt::format("{}-pane", room), place, light.sky_at(through_glass));
    canvas.sprite(fmt::format("{}-view", room), place, light.distance);
    const Rect sill = place.centred(place.w * look_of(art.theme).indoors.sill_share, place.h);
    if (art.lamplight() < 1)
        canvas.sprite("window-light", {sill.x, sill.bottom(), sill.w * light_size.x, sill.w * light_size.y},
                      light.horizon.times(palette::kStraw).faded(1 - art.lamplight()));
}

}  // namespace

const char* room_of(const Map& map, Theme theme) {
    const int size = map.width() + map.height();
    return look_of(theme).indoors.rooms[static_cast<std::size_t>(size) % IndoorLook::kRooms];
}

std::vector<Furnishing> furnishings_in(const MapArt& art, const Area& area) {
    constexpr Cell reach{kBayTiles, 6};
    constexpr int middle = 4;  // columns past the pillar, like the next
    constexpr std::array standing_places{1, 7};
    constexpr int kinds_standing = 3;
    std::vector<Furnishing> found;
    Area{area.first - reach, area.last + reach}.within(art.map.area()).each([&](Cell cell) {
        const int column = (cell.x + kBayTiles - kFirstPillar) % kBayTiles;
        if (column == middle && is_over_floor(art, cell)) hang_over(art, cell, found);
        if (const Area head{cell - Cell{1, 0}, cell + Cell{1, 1}};
            column == 0 && is_wall(art.map, cell + Direction::up) && is_bare_wall(art, head))
            found.push_back({"brace", head});
        if (column != standing_places[0] && column != standing_places[1]) return;
        const Area cells{cell - Cell{0, 1}, cell + Cell{1, 0}};
        const auto is_ground = [&](int x) { return art.map.at_or(cell + Cell{x, 1}, Tile::road) == Tile::wall; };
        if (const int kind = dice_at(cell).between(0, kinds_standing);
            kind > 0 && is_ground(0) && is_ground(1) && is_bare_wall(art, cells))
            found.push_back({fmt::format("standing-{}", kind), cells});
    });
    return found;
}

void draw_room(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art) {
    const char* const room = room_of(art.map, art.theme);
    const auto side = static_cast<int>(camera.tile) * kWallTiles;
    const engine::Texture& boards = canvas.graphics().cached(fmt::format("far wall {} {}", room, side), [&] {
        return opaque_sprite(canvas.graphics(), fmt::format("{}-wall", room), side);
    });
    const Area cells = camera.cells_in(region);
    const Area blocks = blocks_over(cells, kWallTiles);
    std::vector<engine::Piece> row;
    blocks.each([&](Cell block) {
        const SDL_Rect place = canvas.pixels(camera.rect_of(Cell{block.x * kWallTiles, block.y * kWallTiles}));
        row.push_back({&boards, {}, {place.x, place.y}});
        if (block.x == blocks.last.x) canvas.tile_row(std::exchange(row, {}), side);
    });
    Area{{cells.first.x, blocks.first.y}, {cells.last.x, blocks.last.y}}.each([&](Cell at) {
        const Cell top{at.x, at.y * kWallTiles};
        if ((at.x - kFirstPillar) % kBayTiles == 0)
            canvas.sprite(fmt::format("{}-pillar", room), camera.rect_of(Area{top, top + Cell{0, kWallTiles - 1}}));
    });
    for (const Furnishing& thing : furnishings_in(art, cells)) {
        if (thing.part == kWindow) draw_window(canvas, camera.rect_of(thing.cells), art, room);
        canvas.sprite(fmt::format("{}-{}", room, thing.part), camera.rect_of(thing.cells));
    }
}

}  // namespace granary
