#include "engine/platform/outline.hpp"

#include <array>

#include "engine/platform/web/page.hpp"

namespace engine {
namespace {

Value value_of(const Outline::Control& control) {
    constexpr std::array kinds{"button", "stepper", "field"};
    Value value = Value::object();
    value.set("kind", kinds[static_cast<std::size_t>(control.kind)]);
    value.set("id", control.id);
    value.set("label", control.label);
    value.set("value", control.value);
    value.set("x", control.x);
    value.set("y", control.y);
    value.set("width", control.width);
    value.set("height", control.height);
    value.set("isEnabled", control.is_enabled);
    value.set("isSelected", control.is_selected);
    value.set("hasFocus", control.has_focus);
    return value;
}

}  // namespace

void offer_outline(const std::function<Outline()>& describe) {
    const Outline outline = describe();
    Value facts = Value::object();
    for (const auto& [name, fact] : outline.facts) facts.set(name, fact);
    Value controls = Value::array();
    for (const Outline::Control& control : outline.controls) controls.call<void>("push", value_of(control));
    page()["outline"].call<void>("show", facts, Value::array(outline.texts), Value::array(outline.news), controls);
}

}  // namespace engine
