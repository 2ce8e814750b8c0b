#pragma once

#include <map>

#include "game/view/map_art.hpp"
#include "game/view/maze/landscape.hpp"
#include "game/view/maze/lantern.hpp"
#include "game/view/maze/ray_caster.hpp"
#include "game/view/racer.hpp"
#include "game/world/way.hpp"

namespace granary {

/// A maze from just behind the mouse: what stands where, and in which textures.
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

    View3d(engine::Graphics& graphics, Theme theme);

    /// Whether its textures were made for high contrast.
    bool is_plain() const { return is_plain_; }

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

    const Mipmap& sprite(const std::string& name, const std::vector<std::string>& overlays = {});
    const Mipmap& granary(const MapArt& art, Cell cell);
    /// The floor with that sprite on it, if any.
    const Mipmap& floor_with(const std::string& name, char digit = ' ');
    RayCaster::Block block_at(Cell cell, const Scene& scene);
    void add_loose_figures(std::vector<Figure>& figures, const Area& area, const Scene& scene, Direction toms_facing);
    void add_tile_figure(std::vector<Figure>& figures, Cell cell, const Scene& scene);
    std::vector<Figure> figures_in(const Area& area, const Scene& scene);
    void add_scenery(std::vector<Figure>& figures, const Scene& scene);

    engine::Graphics* graphics_;
    Theme theme_;
    bool is_plain_;
    RayCaster caster_;
    std::optional<Mipmap> wall_top_;
    std::optional<Mipmap> country_;
    std::vector<Mipmap> wall_sides_;
    const Mipmap* floor_;
    std::map<std::string, Mipmap> pictures_;
};

}  // namespace granary
