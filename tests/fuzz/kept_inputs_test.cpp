#include "tests/fuzz/targets.hpp"
#include "tests/support/testing.hpp"

namespace granary {

TEST_CASE("the fuzzers' seeds, and the inputs that once broke a reader, are read or refused") {
    for (const auto& [folder, holds] : {std::pair{"pack", &fuzz::pack},
                                        {"maze", &fuzz::maze},
                                        {"recording", &fuzz::recording},
                                        {"code", &fuzz::code},
                                        {"answer", &fuzz::answer},
                                        {"sokoban", &fuzz::sokoban},
                                        {"picture", &fuzz::picture}}) {
        const auto inputs = list_folder(Path(GRANARY_SOURCE "/tests/fuzz") / folder);
        CHECK_FALSE(inputs.empty());
        for (const Path& input : inputs) {
            CAPTURE(input);
            CHECK(holds(read_file(input)));
        }
    }
}

}  // namespace granary
