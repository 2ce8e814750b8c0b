#include "engine/platform/system.hpp"

#include "engine/platform/paths.hpp"
#include "engine/platform/sdl.hpp"

namespace engine {

Host host() { return {}; }

Storage storage() { return Storage::kept; }

int arrivals_of_assets() { return 0; }

std::string own_address() { return ""; }

std::string take_opened_link() { return ""; }

std::filesystem::path program_folder() { return path_from(own(SDL_GetBasePath(), "the program's folder").get()); }

}  // namespace engine
