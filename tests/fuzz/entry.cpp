#include <cstdint>

#include "tests/fuzz/targets.hpp"

// Built once for each of the targets, which FUZZ_TARGET names.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (!granary::fuzz::FUZZ_TARGET(std::string(data, data + size))) std::abort();
    return 0;
}
