#include "game/view/flights.hpp"

#include "game/level/tiles.hpp"
#include "game/view/metrics.hpp"

namespace granary {
namespace {

constexpr int kFlightTicks = 28;

}  // namespace

void Flights::tick() {
    for (Flight& flight : flights_) ++flight.age;
    std::erase_if(flights_, [](const Flight& flight) { return flight.age == kFlightTicks; });
}

/// It rises first, and then swoops across.
void Flights::draw(const Canvas& canvas, const std::function<Point(Point)>& point_of, Point counter,
                   double blend) const {
    for (const Flight& flight : flights_) {
        const double share = (flight.age + blend) / kFlightTicks;
        const Point start = point_of(flight.place);
        const Point way = counter - start;
        canvas.sprite(info(Tile::grain).sprite,
                      Rect::around(start + Point{way.x * share * share * share, way.y * share * (1 + share) / 2},
                                   kIconLarge, kIconLarge));
    }
}

}  // namespace granary
