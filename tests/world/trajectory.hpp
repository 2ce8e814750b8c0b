#pragma once

#include <string>
#include <utility>

#include "game/world/replay.hpp"
#include "game/world/side/motion.hpp"

namespace granary {

/// The rows of air that a test puts above its own.
inline constexpr int kSky = 10;

inline Map under_sky(const Map& map) { return map.cut({{0, -kSky}, map.area().last}, Tile::road); }

/// Where those keys take the mouse in a side level.
struct Trajectory {
    World end;
    std::string footholds{};  ///< in the rows as given, and then the outcome
    double rise = 0;          ///< in tiles, of the highest place above the start
    Events events{};

    Trajectory(const SharedStage& stage, std::string_view keys) : end(stage) {
        const Fixed start = end.mouse.box.bottom();
        Playback playback(parse_recording(keys));
        std::optional<Cell> last;
        while (const auto input = playback.next()) {
            for (const Event& event : step(end, *input)) events.push_back(event);
            rise = std::max(rise, 1.0 * (start - end.mouse.box.bottom()) / kTile);
            const Cell cell = cell_of_feet(end.mouse) - Cell{0, kSky};
            if (end.mouse.is_grounded && std::exchange(last, cell) != cell)
                footholds += std::to_string(cell.x) + "," + std::to_string(cell.y) + " ";
        }
        footholds += keyword(end.outcome);
    }

    int count(Event::Kind kind) const {
        return static_cast<int>(
            std::count_if(events.begin(), events.end(), [kind](const Event& event) { return event.kind == kind; }));
    }
};

}  // namespace granary
