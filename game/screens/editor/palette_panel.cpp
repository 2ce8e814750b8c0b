#include <map>

#include "engine/media/text_layout.hpp"
#include "game/screens/editor/panels.hpp"

namespace granary {
namespace {

constexpr double kHelpHeight = 104;
constexpr double kGroupHeight = 21;

/// The largest that lets every group fit.
double swatch_side(const std::vector<Tile>& tiles, const Rect& room, int columns) {
    std::map<std::string_view, int> groups;
    for (const Tile tile : tiles) ++groups[info(tile).group];
    int rows = 0;
    for (const auto& group : groups) rows += engine::ceil_div(group.second, columns);
    return std::min(room.column(0, columns, 4).w,
                    ((room.h - (kGroupHeight * static_cast<double>(groups.size()))) / rows) - 4);
}

std::string name_key(Tile tile) { return "tile." + std::string(info(tile).name); }

/// Keys, doors and burrows share a name.
std::string id_of(Tile tile) { return name_key(tile) + static_cast<char>(tile); }

}  // namespace

std::vector<Tile> palette_tiles(View view) {
    std::vector<Tile> tiles;
    for (const TileInfo& row : kTiles) {
        if (row.in_view(view)) tiles.push_back(row.tile);
    }
    return tiles;
}

void lay_out_palette(EditorScreen& editor, const Rect& panel) {
    const std::vector<Tile> tiles = palette_tiles(editor.document().level().view);
    Rect rest = face_of(panel).inset(10, 6);
    rest.cut_top(34);
    rest.cut_bottom(kHelpHeight + 4);
    int columns = 4;
    for (const int more : {5, 6}) {
        if (swatch_side(tiles, rest, more) > swatch_side(tiles, rest, columns)) columns = more;
    }
    const double side = swatch_side(tiles, rest, columns);
    Rect row;
    std::string_view group;
    int column = 0;
    for (const Tile tile : tiles) {
        if (std::exchange(group, info(tile).group) != info(tile).group) {
            rest.cut_top(kGroupHeight);
            column = 0;
        }
        if (column % columns == 0) row = rest.cut_top(side, 4);
        const auto choose = [&editor, tile] {
            editor.tools().choose(tile);
            editor.form().focus("");
        };
        editor.button(id_of(tile), row.column(column++ % columns, columns, 4), "", choose, kSwatch).selected =
            ObjectKind(tile) == editor.tools().brush();
    }
}

void draw_palette(const Canvas& canvas, EditorScreen& editor, const Rect& panel) {
    draw_panel(canvas, panel);
    Rect inside = face_of(panel).inset(10, 6);
    engine::draw_fitted(canvas, editor.say("editor.tiles"), inside.cut_top(34), {23, palette::kInk});

    const engine::Form& form = editor.form();
    Tile explained =
        std::holds_alternative<Tile>(editor.tools().brush()) ? std::get<Tile>(editor.tools().brush()) : Tile::road;
    std::string_view group;
    for (const Tile tile : palette_tiles(editor.document().level().view)) {
        const Widget& swatch = *form.find(id_of(tile));
        if (swatch.id == form.hover_id() || swatch.id == form.focus_id()) explained = tile;
        if (std::exchange(group, info(tile).group) != info(tile).group) {
            engine::draw_fitted(canvas, editor.say("tile-group." + std::string(group)),
                                {inside.x, swatch.rect.y - kGroupHeight - 1, inside.w, kGroupHeight},
                                {16, palette::kBark});
        }
    }

    Rect help = inside.cut_bottom(kHelpHeight).moved({0, -4});
    canvas.rounded(help, 10, palette::kStraw);
    help = help.inset(9, 4);
    engine::draw_fitted(canvas, editor.say(name_key(explained)), help.cut_top(28), {18, palette::kInk});
    engine::draw_wrapped(canvas, editor.say(name_key(explained) + "-help"), help,
                         {panel.w > 200 ? 15.0 : 13.0, palette::kBark});
}

void draw_palette_tiles(const Canvas& canvas, EditorScreen& editor) {
    const Level& level = editor.document().level();
    for (const Tile tile : palette_tiles(level.view)) {
        draw_tile_sample(canvas, editor.form().find(id_of(tile))->rect.fitted(1, 1).inset(3), tile, level.view,
                         level.theme);
    }
}

}  // namespace granary
