#pragma once

#include <cstdlib>
#include <stdexcept>

#include "game/files/disk.hpp"

namespace granary {

/// A folder that lives as long as a test. Its name has a space, an accent and Chinese, as players' folders do.
class Scratch {
public:
    Scratch() {
        std::string pattern = (std::filesystem::temp_directory_path() / "granary é 鼠 XXXXXX").string();
        if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("no temporary folder");
        path_ = pattern;
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    const Path& path() const { return path_; }
    std::string operator/(const std::string& name) const { return (path_ / name).string(); }
    /// Returns the file's path.
    std::string write(const std::string& name, std::string_view bytes) const {
        make_folder((path_ / name).parent_path());
        write_file(path_ / name, bytes);
        return *this / name;
    }

private:
    Path path_;
};

}  // namespace granary
