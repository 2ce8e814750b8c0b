// Catch2, whichever major version the system has.
#pragma once

#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include <string>

/// Shows both texts when it fails.
#define CHECK_CONTAINS(text, part)                                \
    do {                                                          \
        const std::string whole_text(text);                       \
        const std::string wanted_part(part);                      \
        CAPTURE(whole_text, wanted_part);                         \
        CHECK(whole_text.find(wanted_part) != std::string::npos); \
    } while (false)
