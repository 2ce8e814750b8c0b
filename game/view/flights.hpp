#pragma once

#include <functional>
#include <vector>

#include "game/view/palette.hpp"

namespace granary {

/// Grain on its way from where it was taken to the top bar's counter.
class Flights {
public:
    /// The place is in tiles.
    void start(Point place) { flights_.push_back({place}); }
    void tick();
    /// `point_of` turns a place into the canvas's units, in which `counter` is too.
    void draw(const Canvas& canvas, const std::function<Point(Point)>& point_of, Point counter, double blend) const;

private:
    struct Flight {
        Point place;
        int age = 0;
    };

    std::vector<Flight> flights_;
};

}  // namespace granary
