#pragma once

#include <map>
#include <string>
#include <string_view>

#include "game/files/disk.hpp"

// Zip files, in memory.
namespace granary {

/// Each file's bytes by its name, which has a slash after each folder.
using Archive = std::map<std::string, std::string>;

/// Both throw a Failure, also where the files together are above the limit.
std::string zipped(const Archive& files);
Archive unzipped(std::string_view bytes, const Path& name);

}  // namespace granary
