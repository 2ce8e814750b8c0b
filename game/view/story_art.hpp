#pragma once

#include "game/level/farm_looks.hpp"
#include "game/view/palette.hpp"

namespace granary {

/// The proportions of every one.
inline constexpr Point kStoryPicture{384, 500};

/// A book's cover over the whole window, and a page with a rule on each side of a title that is so wide.
void draw_story_page(const Canvas& canvas, const Rect& page, const Rect& title, double title_width);
void draw_story_picture(const Canvas& canvas, const Rect& rect, StoryPicture picture, double opacity);

}  // namespace granary
