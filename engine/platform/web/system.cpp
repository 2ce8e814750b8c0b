#include "engine/platform/system.hpp"

#include "engine/platform/web/page.hpp"

namespace engine {

Host host() { return {.is_browser = true, .is_touch_first = page()["isTouchFirst"].as<bool>()}; }

Storage storage() { return static_cast<Storage>(page()["store"]["state"].as<int>()); }

int arrivals_of_assets() { return page()["arrivals"].as<int>(); }

std::string own_address() { return page()["address"].as<std::string>(); }

std::string take_opened_link() { return page().call<std::string>("takeLink"); }

std::vector<std::string> system_languages() { return emscripten::vecFromJSArray<std::string>(page()["languages"]); }

std::filesystem::path home_folder() { return "/"; }

std::filesystem::path program_folder() { return "/"; }

std::filesystem::path user_data_folder(const std::string& /*program*/) {
    return page()["store"]["folder"].as<std::string>();
}

bool is_standard_error_a_terminal() { return false; }

}  // namespace engine
