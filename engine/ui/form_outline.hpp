#pragma once

#include "engine/platform/outline.hpp"
#include "engine/ui/form.hpp"

namespace engine {

/// Adds the form's captions and widgets. A field or a stepper is named by the caption at its left.
void add_to_outline(Outline& outline, const Form& form, double points_per_unit);

}  // namespace engine
