#pragma once

#include <memory>
#include <optional>

#include "game/view/flights.hpp"
#include "game/view/map_art.hpp"
#include "game/view/particles.hpp"
#include "game/view/rival_figure.hpp"
#include "game/world/way.hpp"

namespace granary {

/// Draws an attempt. It watches the world, and holds only what is for show.
class WorldView {
public:
    /// What a frame shows.
    struct Moment {
        const World& world;
        double blend = 1;
        std::span<const RivalFigure> rivals{};
        const Way* way = nullptr;
    };

    static std::unique_ptr<WorldView> of(const World& world, const Level& level);

    WorldView(const WorldView&) = delete;
    WorldView& operator=(const WorldView&) = delete;
    virtual ~WorldView() = default;

    /// For a retry of the same stage.
    virtual void restart(const World& world);
    /// Once a tick, whether or not the world has moved.
    virtual void observe(const World& world, const Events& events);
    /// Fills the canvas, and keeps what matters below the HUD.
    virtual void draw(const Canvas& canvas, const Moment& moment) const = 0;

    /// Over the top bar, whose counter of grain is at that point.
    void draw_flights(const Canvas& canvas, const Moment& moment, Point counter) const;

    /// Whether there is more to the level than the window shows.
    virtual bool offers_whole_map(const Canvas& canvas, const World& world) const = 0;
    /// Shows a maze from behind a mouse that looks that way or, without a heading, from above.
    virtual void look_along(std::optional<Direction> /*heading*/) {}
    /// Only for a maze seen from above.
    virtual std::optional<Camera> flat_camera(const Canvas& /*canvas*/, const World& /*world*/) const {
        return std::nullopt;
    }
    /// False at night, which has none.
    bool toggle_whole_map() {
        shows_whole_map_ = !shows_whole_map_ && !night_;
        return !night_;
    }

    /// For drawing the stage elsewhere, as it was at the start.
    virtual MapArt art(const World& world) const;

protected:
    /// A place in tiles at the last two ticks.
    struct Motion {
        Point before;
        Point now;

        Point at(double blend) const { return before + ((now - before) * blend); }
        void move_to(Point place) { before = std::exchange(now, place); }
    };

    WorldView(const World& world, const Level& level);

    /// Nothing where the level is shown in another way than by one camera.
    virtual std::optional<Camera> camera_at(const Canvas& canvas, const Moment& moment) const = 0;
    /// How far the mouse has got into the granary after a win, from 0 to 1.
    double homecoming(const Canvas& canvas, double blend) const;

    /// The part of the canvas below the HUD, in pixels.
    static Rect room_in(const Canvas& canvas);
    /// The same, clear of the key hints too.
    static Rect room_for_whole_map(const Canvas& canvas);
    MapArt live_art(const Canvas& canvas, const Moment& moment) const;
    /// Where `place`, which moves with the body, is between two ticks.
    Point between_ticks(Vec place, const Body& body, double blend) const;
    /// The granary and the mouse, where tiles are too small for sprites.
    void draw_markers(const Canvas& canvas, const Camera& camera, Point mouse) const;

    Theme theme_;
    bool night_;
    std::string key_;
    std::optional<Cell> granary_;
    Particles particles_;
    int ticks_ = 0;
    int ticks_still_ = 1;
    bool shows_whole_map_ = false;

private:
    Flights flights_;
    double hour_ = 0;  // it eases, so that a clock lifts the sun gently
    int ticks_home_ = 0;
    int world_ticks_ = 0;
    bool has_stepped_ = false;
};

}  // namespace granary
