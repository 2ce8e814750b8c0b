#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "engine/platform/files.hpp"
#include "engine/platform/paths.hpp"
#include "game/level/message.hpp"

// Reading and writing whole files. Every failure is a Failure that names the file and the cause.
namespace granary {

using engine::FileLock;
using engine::path_from;
using engine::shown_path;
using Path = std::filesystem::path;

/// Refuses a file above the size limit.
std::string read_file(const Path& path);
std::string read_standard_input();

enum class AtLink : bool { write_through, replace };

/// Writes a temporary file, reads it back and renames it, so `path` is always the old version or the new.
void write_file(const Path& path, std::string_view bytes, AtLink at_link = AtLink::write_through);

void make_folder(const Path& folder);
Failure cannot_write(const Path& path, std::error_code cause);
bool file_exists(const Path& path);
bool is_folder(const Path& path);
/// In order of name. A folder that can't be read is empty.
std::vector<Path> list_folder(const Path& folder);
/// A pack file's name made from any words. It is never a path, and never hidden.
std::string file_name_for(std::string_view words);

/// `wanted`, or the first of "name-2.ext", "name-3.ext"... that is free.
Path unused_path(const Path& wanted);

}  // namespace granary
