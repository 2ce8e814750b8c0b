#pragma once

// For programs that look here for the owners of what SDL makes.
#include "engine/platform/sdl.hpp"
