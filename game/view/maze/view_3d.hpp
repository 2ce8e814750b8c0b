#pragma once

#include <functional>

#include "game/view/map_art.hpp"
#include "game/view/maze/landscape.hpp"
#include "game/view/maze/lantern.hpp"
#include "game/view/maze/ray_caster.hpp"
#include "game/view/maze/textures_3d.hpp"
#include "game/view/rival_figure.hpp"
#include "game/world/way.hpp"

namespace granary {

/// A maze from just behind the mouse: what stands where.
class View3d {
public:
    /// What a frame shows.
    struct Moment {
        MapArt art;
        Point mouse;
        double angle;
        std::string mouse_sprite;
        std::optional<Cell> granary;
        const Lantern* lantern;
        std::span<const RivalFigure> rivals;
        const Way* way;
        std::function<Point(const Body&)> place_of;

        bool has_seen(Cell cell) const { return lantern == nullptr || lantern->has_seen(cell); }
        bool is_lit(Cell cell) const { return lantern == nullptr || lantern->lights(cell); }
    };

    View3d(engine::Graphics& graphics, Theme theme) : textures_(graphics, theme) {}

    /// Whether its textures were made for high contrast.
    bool is_plain() const { return textures_.is_plain(); }

    /// Fills the canvas, which is in pixels.
    void draw(const Canvas& canvas, const Moment& moment);

private:
    struct Figure {
        const Mipmap* picture;
        Point place;
        double side;
        double lift = 0;
        Colour tint{};
        bool mirrored = false;
    };

    void find_lone_props(const Area& area, const Landscape& landscape);
    /// None in high contrast, where every wall is a block.
    std::optional<Prop> lone_prop(Cell cell) const { return lone_props_.at_or(cell - searched_.first, std::nullopt); }
    RayCaster::Block block_at(Cell cell, const Moment& moment);
    void add_loose_figures(std::vector<Figure>& figures, const Area& area, const Moment& moment, Direction toms_facing);
    void add_tile_figure(std::vector<Figure>& figures, Cell cell, const Moment& moment);
    std::vector<Figure> figures_in(const Area& area, const Moment& moment);
    void add_scenery(std::vector<Figure>& figures, const Moment& moment);

    Textures3d textures_;
    RayCaster caster_;
    Area searched_;
    TileMap<std::optional<Prop>> lone_props_;  // of those cells
};

}  // namespace granary
