#pragma once

#include <functional>

#include "game/view/farm/farm_plan.hpp"

namespace granary {

/// How one level's stone looks just now.
struct StoneLook {
    enum class State : std::uint8_t { locked, open, won };

    State state;
    bool is_boss;
    std::string label;
    std::vector<bool> medals;  ///< which of those it offers are earned
    int gate;                  ///< the medals that open the gate before it, if it has one
    bool is_gate_open;
};

struct FarmMoment {
    std::function<StoneLook(std::size_t)> stone;
    std::function<std::string(std::size_t)> chapter_name;  ///< of a level
    std::size_t chosen;
    Point mouse;
    double heading;  ///< below 0 while the mouse walks left, and 0 while it stands
    double harvest;  ///< from 0 to 1
    double seconds;
};

/// What can be pressed of a stone, in the map's units.
Rect stone_rect(Point at);

/// The camera's `tile` is the pixels to one of the map's units, and the canvas is in pixels.
void draw_farm(const Canvas& pixels, const Camera& camera, const FarmPlan& plan, const FarmMoment& moment);

}  // namespace granary
