#pragma once

#include <windows.h>

#include <string>
#include <string_view>

// Between UTF-8 and the UTF-16 that Windows speaks. What is invalid becomes U+FFFD.
namespace engine {

inline std::wstring widened(std::string_view text) {
    std::wstring wide(text.size(), L'\0');
    const int size = static_cast<int>(text.size());
    wide.resize(static_cast<std::size_t>(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size)));
    return wide;
}

inline std::string narrowed(std::wstring_view wide) {
    constexpr std::size_t most_bytes_each = 3;
    std::string text(wide.size() * most_bytes_each, '\0');
    text.resize(
        static_cast<std::size_t>(WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()),
                                                     text.data(), static_cast<int>(text.size()), nullptr, nullptr)));
    return text;
}

}  // namespace engine
