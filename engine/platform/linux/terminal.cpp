#include "engine/platform/terminal.hpp"

#include <iostream>

namespace engine {

std::vector<std::string> program_arguments(int count, char** given) { return {given + 1, given + count}; }

struct Terminal::Buffers {};

Terminal::Terminal(const std::string& /*program_name*/) : out_(std::cout.rdbuf()), err_(std::cerr.rdbuf()) {
    err_.tie(&out_);
    err_ << std::unitbuf;
}

Terminal::~Terminal() = default;

}  // namespace engine
