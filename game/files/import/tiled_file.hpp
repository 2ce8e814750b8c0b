#pragma once

#include <nlohmann/json.hpp>

#include <cstdint>
#include <string>
#include <vector>

// Tiled's two file formats, both in the shape of its JSON. Each function throws a Failure for what it can't read.
namespace granary {

using TiledNode = nlohmann::json;

/// A map or a tileset.
TiledNode parse_tiled(std::string_view text);

/// Empty where the field is absent.
std::string text_in(const TiledNode& node, const char* field);
/// 0 where the field is absent.
double number_in(const TiledNode& node, const char* field);
const TiledNode& list_in(const TiledNode& node, const char* field);

/// The so many global tile ids of a layer or of one of its chunks, with their flags.
std::vector<std::uint32_t> ids_in(const TiledNode& layer, const TiledNode& part, std::size_t count);

}  // namespace granary
