#pragma once

// For programs that look here for the clipboard and the system's languages.
#include "engine/platform/clipboard.hpp"
#include "engine/platform/system.hpp"
