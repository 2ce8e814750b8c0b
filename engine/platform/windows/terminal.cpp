#include "engine/platform/terminal.hpp"

#include <fcntl.h>
#include <io.h>

#include <sstream>

#include "engine/platform/windows/wide_text.hpp"

// The C runtime's own splitting of the command line, which can also expand wildcards, as cmd doesn't.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" int __wgetmainargs(int* count, wchar_t*** arguments, wchar_t*** environment, int expands, int* start_mode);

namespace engine {
namespace {

/// Passes its text on at each flush.
class StandardStream : public std::stringbuf {
public:
    StandardStream(DWORD which, std::string& unseen) : handle_(GetStdHandle(which)), unseen_(unseen) {}

protected:
    int sync() override {
        const std::string text = std::move(*this).str();
        DWORD mode = 0;
        DWORD written = 0;
        if (text.empty()) return 0;
        if (GetFileType(handle_) == FILE_TYPE_UNKNOWN) {
            unseen_ += text;
            return 0;
        }
        if (GetConsoleMode(handle_, &mode) == 0)
            return WriteFile(handle_, text.data(), static_cast<DWORD>(text.size()), &written, nullptr) != 0 ? 0 : -1;
        const std::wstring wide = widened(text);
        return WriteConsoleW(handle_, wide.data(), static_cast<DWORD>(wide.size()), &written, nullptr) != 0 ? 0 : -1;
    }

private:
    HANDLE handle_;
    std::string& unseen_;
};

}  // namespace

std::vector<std::string> program_arguments(int count, char** /*given*/) {
    wchar_t** wide = nullptr;
    wchar_t** environment = nullptr;
    int start_mode = 0;
    __wgetmainargs(&count, &wide, &environment, TRUE, &start_mode);
    std::vector<std::string> arguments;
    for (int i = 1; i < count; ++i) arguments.push_back(narrowed(wide[i]));
    return arguments;
}

struct Terminal::Buffers {
    std::string program_name;
    std::string unseen;
    StandardStream out{STD_OUTPUT_HANDLE, unseen};
    StandardStream err{STD_ERROR_HANDLE, unseen};
};

Terminal::Terminal(const std::string& program_name)
    : buffers_(std::make_unique<Buffers>()), out_(&buffers_->out), err_(&buffers_->err) {
    buffers_->program_name = program_name;
    _setmode(_fileno(stdin), _O_BINARY);
    out_ << std::unitbuf;
    err_ << std::unitbuf;
}

Terminal::~Terminal() {
    if (buffers_->unseen.empty()) return;
    MessageBoxW(nullptr, widened(buffers_->unseen).c_str(), widened(buffers_->program_name).c_str(), MB_ICONWARNING);
}

}  // namespace engine
