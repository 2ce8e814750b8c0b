#pragma once

#include <cstdint>
#include <functional>

namespace engine {

/// When a program wants its next frame.
enum class NextFrame : std::uint8_t { at_once, after_an_event, never };

/// Calls `run_frame` for as long as it asks to be.
void run_main_loop(const std::function<NextFrame()>& run_frame);

}  // namespace engine
