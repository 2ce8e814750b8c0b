#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "game/view/map_art.hpp"
#include "game/view/maze/mipmap.hpp"

namespace granary {

/// What the 3D view's blocks and figures look like in one theme. Each stays at its address for as long as this lives.
class Textures3d {
public:
    Textures3d(engine::Graphics& graphics, Theme theme);

    /// Whether they were made for high contrast.
    bool is_plain() const { return is_plain_; }

    const Mipmap& wall_top() const { return *wall_top_; }
    /// A few low throws of the dice have a decal, and the rest are bare.
    const Mipmap& wall_side(std::size_t dice) const { return wall_sides_[dice + 1 < wall_sides_.size() ? dice : 0]; }
    const Mipmap& false_wall_side() const { return wall_sides_.back(); }
    const Mipmap& country() const { return *country_; }
    const Mipmap& floor() const { return *floor_; }
    /// The floor with that sprite on it, if any.
    const Mipmap& floor_with(const std::string& name, char digit = ' ');
    const Mipmap& sprite(const std::string& name, const std::vector<std::string>& overlays = {});
    const Mipmap& granary(const MapArt& art, Cell cell);

private:
    engine::Graphics* graphics_;
    Theme theme_;
    bool is_plain_;
    std::optional<Mipmap> wall_top_;
    std::optional<Mipmap> country_;
    std::vector<Mipmap> wall_sides_;
    const Mipmap* floor_;
    std::map<std::string, Mipmap> pictures_;
};

}  // namespace granary
