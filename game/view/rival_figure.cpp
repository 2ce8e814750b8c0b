#include "game/view/rival_figure.hpp"

#include "game/view/metrics.hpp"
#include "game/view/screen_shape.hpp"

namespace granary {

void draw_rival_name(const Canvas& pixels, std::string_view name, const Rect& body, std::size_t place) {
    constexpr double opacity = 0.75;
    if (name.empty()) return;
    const double scale = layout_scale(pixels.bounds());
    const TextStyle style{std::max(kTextTiny, kTextKey * scale), palette::kCream, Align::centre};
    const double height = style.size + (kGapTight * scale);
    const Point centre{body.centre().x, body.y - (height * static_cast<double>(place))};
    pixels.rounded(Rect::around(centre, pixels.text_width(name, style) + height, height), height / 2,
                   palette::kRiver.faded(opacity));
    pixels.text(name, centre, style);
}

}  // namespace granary
