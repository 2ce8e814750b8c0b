#pragma once

#include <emscripten/val.h>

#include <string>

namespace engine {

using Value = emscripten::val;

/// The `Page` of ports/web/page/page.ts, which does all that needs the browser.
inline Value page() { return Value::module_property("page"); }

/// Turns what the page has gathered, such as keys and dropped files, into SDL's events.
void pass_on_page_events();

/// Says why the program can't go on.
inline void show_fatal_error(const std::string& text) { page().call<void>("fail", text); }

}  // namespace engine
