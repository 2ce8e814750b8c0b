#include "tests/determinism/long_run.hpp"

#include <iostream>

int main() {
    const std::uint64_t hash = granary::hash_of_long_run();
    std::cout << std::hex << hash << '\n';
    return hash == granary::kPinnedHash ? 0 : 1;
}
