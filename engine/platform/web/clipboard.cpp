#include "engine/platform/clipboard.hpp"

#include "engine/platform/web/page.hpp"

namespace engine {

std::string clipboard_text() {
    const Value text = page()["clipboard"].call<Value>("read").await();
    if (text.isNull()) throw ClipboardRefused();
    return text.as<std::string>();
}

void set_clipboard_text(const std::string& text) {
    if (!page()["clipboard"].call<Value>("write", text).await().as<bool>()) throw ClipboardRefused();
}

}  // namespace engine
