#include "engine/platform/display.hpp"
#include "engine/platform/web/page.hpp"

namespace engine {
namespace {

std::string text_of(const Value& event, const char* name) { return event[name].as<std::string>(); }

SDL_Event key_event(const Value& given) {
    SDL_Event event{given["isDown"].as<bool>() ? SDL_KEYDOWN : SDL_KEYUP};
    SDL_Keysym& key = event.key.keysym;
    key.scancode = SDL_GetScancodeFromName(text_of(given, "position").c_str());
    key.sym = given["character"].as<int>();
    if (key.sym == 0) key.sym = SDL_GetKeyFromScancode(key.scancode);
    const auto flag = [&given](const char* name, int modifier) { return given[name].as<bool>() ? modifier : 0; };
    key.mod = static_cast<Uint16>(flag("control", KMOD_LCTRL) | flag("shift", KMOD_LSHIFT) | flag("alt", KMOD_LALT));
    event.key.repeat = given["repeats"].as<bool>() ? 1 : 0;
    return event;
}

void push(SDL_Event event) { SDL_PushEvent(&event); }

void push_click(const Value& given) {
    for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
        SDL_Event event{type};
        event.button.button = SDL_BUTTON_LEFT;
        event.button.x = given["x"].as<int>();
        event.button.y = given["y"].as<int>();
        push(event);
    }
}

}  // namespace

void pass_on_page_events() {
    for (const Value& given : page()["input"].call<Value>("take")) {
        const std::string kind = text_of(given, "kind");
        SDL_Event event{};
        if (kind == "key") {
            push(key_event(given));
        } else if (kind == "click") {
            push_click(given);
        } else if (kind == "field") {
            event.type = kFieldEdited;
            event.user.data1 = SDL_strdup(text_of(given, "text").c_str());
            push(event);
        } else if (kind == "drop") {
            event.type = SDL_DROPFILE;
            event.drop.file = SDL_strdup(text_of(given, "path").c_str());
            push(event);
        } else if (kind == "hidden") {
            event.type = SDL_WINDOWEVENT;
            event.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
            push(event);
        }
    }
}

}  // namespace engine
