#include "engine/ui/form_outline.hpp"

namespace engine {
namespace {

std::string label_beside(const Form& form, const Widget& widget) {
    constexpr double widest_gap = 8;
    for (const Caption& caption : form.captions()) {
        if (!caption.text.empty() && caption.rect.contains({widget.rect.x - widest_gap, widget.rect.centre().y}))
            return caption.text;
    }
    return "";
}

}  // namespace

void add_to_outline(Outline& outline, const Form& form, double points_per_unit) {
    for (const Caption& caption : form.captions()) {
        if (!caption.text.empty()) outline.texts.push_back(caption.text);
    }
    for (const Widget& widget : form.widgets()) {
        const bool is_button = widget.kind == Widget::Kind::button;
        const Rect place = widget.rect.scaled(points_per_unit);
        outline.controls.push_back({.kind = static_cast<Outline::Control::Kind>(widget.kind),
                                    .id = widget.id,
                                    .label = is_button ? widget.text : label_beside(form, widget),
                                    .value = is_button ? "" : widget.text,
                                    .x = place.x,
                                    .y = place.y,
                                    .width = place.w,
                                    .height = place.h,
                                    .is_enabled = widget.enabled,
                                    .is_selected = widget.selected,
                                    .has_focus = widget.id == form.focus_id()});
    }
}

}  // namespace engine
