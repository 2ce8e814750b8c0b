#include <fcntl.h>

#include "game/files/recovery.hpp"
#include "game/level/message.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/testing.hpp"

namespace granary {

TEST_CASE("writing through a link that leads nowhere yet makes the file, and keeps the link") {
    const Scratch scratch;
    std::filesystem::create_symlink("real.yaml", scratch / "link.yaml");
    write_file(scratch / "link.yaml", "words");
    CHECK(std::filesystem::is_symlink(scratch / "link.yaml"));
    CHECK(read_file(scratch / "real.yaml") == "words");

    std::filesystem::create_symlink("loop", scratch / "loop");
    CHECK_THROWS_AS(write_file(scratch / "loop", "words"), Failure);
}

TEST_CASE("a lock's file is open for writing, as NFS needs") {
    const Scratch scratch;
    const FileLock lock(scratch / "a.lock", FileLock::Wait::no);
    CHECK_FALSE(FileLock(scratch / "a.lock", FileLock::Wait::no).is_held());
    std::vector<int> modes;
    for (const Path& handle : list_folder("/proc/self/fd")) {
        std::error_code ignored;
        if (std::filesystem::equivalent(handle, scratch / "a.lock", ignored))
            modes.push_back(fcntl(std::stoi(handle.filename()), F_GETFL) & O_ACCMODE);
    }
    CHECK(modes == std::vector{O_RDWR});
}

}  // namespace granary
