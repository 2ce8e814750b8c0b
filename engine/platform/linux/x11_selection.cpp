#include "engine/platform/linux/x11_selection.hpp"

#include <X11/Xlib.h>

#include <chrono>
#include <limits>
#include <memory>
#include <thread>

#include "engine/platform/sdl.hpp"

namespace engine {
namespace {

/// One request, on a connection of its own. The window goes with the connection.
class Request {
public:
    explicit Request(Display* display)
        : display_(display),
          window_(XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0)),
          property_(atom("GRANARY_PASTE")) {
        XSelectInput(display, window_, PropertyChangeMask);
        XConvertSelection(display, atom("CLIPBOARD"), atom("UTF8_STRING"), property_, window_, CurrentTime);
    }

    std::optional<std::string> answer() {
        const auto notice = wait_for([](const XEvent& event) { return event.type == SelectionNotify; });
        if (!notice || notice->xselection.property == None) return std::nullopt;
        std::string text;
        if (take_piece(text) != atom("INCR")) return text;
        const auto is_piece = [](const XEvent& event) {
            return event.type == PropertyNotify && event.xproperty.state == PropertyNewValue;
        };
        while (wait_for(is_piece)) {
            const std::size_t before = text.size();
            take_piece(text);
            if (text.size() == before) return text;
        }
        return std::nullopt;
    }

private:
    Atom atom(const char* name) const { return XInternAtom(display_, name, False); }

    template <class Matches>
    std::optional<XEvent> wait_for(const Matches& matches) const {
        constexpr std::chrono::seconds patience{2};
        for (const auto start = std::chrono::steady_clock::now();
             std::chrono::steady_clock::now() - start < patience;) {
            for (XEvent event; XPending(display_) > 0;) {
                XNextEvent(display_, &event);
                if (matches(event)) return event;
            }
            SDL_PumpEvents();  // the clipboard may be our own, and then SDL is the one to answer
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        return std::nullopt;
    }

    /// Taking it asks for the next. Returns its type.
    Atom take_piece(std::string& text) const {
        constexpr int bits_in_text = 8;
        Atom type = None;
        int bits = 0;
        unsigned long count = 0;
        unsigned long left = 0;
        unsigned char* data = nullptr;
        XGetWindowProperty(display_, window_, property_, 0, std::numeric_limits<int>::max() / 4, True, AnyPropertyType,
                           &type, &bits, &count, &left, &data);
        const std::unique_ptr<unsigned char, decltype(&XFree)> owned(data, &XFree);
        if (bits == bits_in_text) text.append(data, data + count);
        return type;
    }

    Display* display_;
    ::Window window_;
    Atom property_;
};

}  // namespace

std::optional<std::string> x11_clipboard_text() {
    const std::unique_ptr<Display, decltype(&XCloseDisplay)> display(XOpenDisplay(nullptr), &XCloseDisplay);
    return display ? Request(display.get()).answer() : std::nullopt;
}

}  // namespace engine
