#pragma once

#include <functional>

#include "game/view/map_art.hpp"
#include "game/view/maze/landscape.hpp"
#include "game/view/maze/lantern.hpp"
#include "game/view/maze/ray_caster.hpp"
#include "game/view/maze/textures_3d.hpp"
#include "game/view/racer.hpp"
#include "game/world/way.hpp"

namespace granary {

/// A maze from just behind the mouse: what stands where.
class View3d {
public:
    struct Scene {
        MapArt art;
        Point mouse;
        double angle;
        std::string mouse_sprite;
        std::optional<Cell> granary;
        const Lantern* lantern;
        std::span<const Racer> rivals;
        const Way* way;
        std::function<Point(const Body&)> place_of;
    };

    View3d(engine::Graphics& graphics, Theme theme) : textures_(graphics, theme) {}

    /// Whether its textures were made for high contrast.
    bool is_plain() const { return textures_.is_plain(); }

    /// Fills the canvas, which is in pixels.
    void draw(const Canvas& canvas, const Scene& scene);

private:
    struct Figure {
        const Mipmap* picture;
        Point place;
        double side;
        double lift = 0;
        Colour tint{};
        bool mirrored = false;
    };

    RayCaster::Block block_at(Cell cell, const Scene& scene);
    void add_loose_figures(std::vector<Figure>& figures, const Area& area, const Scene& scene, Direction toms_facing);
    void add_tile_figure(std::vector<Figure>& figures, Cell cell, const Scene& scene);
    std::vector<Figure> figures_in(const Area& area, const Scene& scene);
    void add_scenery(std::vector<Figure>& figures, const Scene& scene);

    Textures3d textures_;
    RayCaster caster_;
};

}  // namespace granary
