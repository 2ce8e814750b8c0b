#pragma once

#include <memory>
#include <ostream>
#include <string>
#include <vector>

// The command line, on the systems that have one.
namespace engine {

/// In UTF-8, without the program's own name.
std::vector<std::string> program_arguments(int count, char** given);

/// The standard streams, which take UTF-8 and change no byte on the way to a file or a pipe.
/// A program that was started with none shows what it wrote in a message box at the end.
class Terminal {
public:
    explicit Terminal(const std::string& program_name);
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal();

    std::ostream& out() { return out_; }
    std::ostream& err() { return err_; }

private:
    struct Buffers;

    std::unique_ptr<Buffers> buffers_;
    std::ostream out_;
    std::ostream err_;
};

}  // namespace engine
