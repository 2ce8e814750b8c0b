#pragma once

#include "game/files/strings.hpp"
#include "game/view/palette.hpp"
#include "game/world/world.hpp"

namespace granary {

inline constexpr double kHudHeight = 76;

/// On an upright phone it has two rows.
double hud_height(const Canvas& canvas);

struct HudText {
    std::string badge;
    std::string name;
    std::string subtitle;
    std::optional<std::int64_t> score{};  ///< the one to beat, or the running total
    bool is_score_a_record = false;
    bool is_untimed = false;
    bool can_pause = false;  ///< shows where to click
    std::optional<Decimal> par{};
    std::optional<int> par_moves{};
};

/// Returns where its counter of grain is, if it has one.
std::optional<Point> draw_hud(const Canvas& canvas, const World& world, const HudText& text, const Strings& strings);

/// What a sign says, just below the top bar.
void draw_sign_text(const Canvas& canvas, std::string_view text);

}  // namespace granary
