#pragma once

#include "game/level/level.hpp"
#include "game/view/map_art.hpp"

namespace granary {

/// A small picture of a level. It gives away neither a night maze nor one that is yet to be dealt.
class Thumbnail {
public:
    explicit Thumbnail(const Level& level);

    void draw(const Canvas& canvas, const Rect& rect) const;

private:
    Map map_;
    Theme theme_;
    View view_;
    std::string key_;
    std::string_view stand_in_;
    std::optional<Cell> mouse_;
    std::optional<Cell> granary_;
};

}  // namespace granary
