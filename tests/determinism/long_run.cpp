#include "tests/determinism/long_run.hpp"

#include <iostream>

int main() {
    using namespace granary;
    std::array<std::uint64_t, kNewestFormat> hashes{};
    for (std::size_t i = 0; i < hashes.size(); ++i) {
        hashes[i] = hash_of_long_run(kFormat1 + static_cast<Format>(i));
        std::cout << std::hex << hashes[i] << (i + 1 < hashes.size() ? ' ' : '\n');
    }
    return hashes == kPinnedHashes ? 0 : 1;
}
