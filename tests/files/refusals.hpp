#pragma once

#include <string>

#include "game/level/message.hpp"

namespace granary {

/// The key of the Failure that `work` throws. Empty if it throws none.
template <class Work>
std::string failure_key(const Work& work) {
    try {
        work();
    } catch (const Failure& failure) {
        return failure.message().key;
    }
    return "";
}

}  // namespace granary
