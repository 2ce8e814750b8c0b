#include "game/files/pack_store.hpp"

#include "game/files/pack_writer.hpp"

namespace granary {

StoredPack store_pack(const Pack& pack, const PackFile* original, const Path& path) {
    WrittenPack written = write_pack(pack, original);
    std::optional<Path> backup;
    if (original != nullptr && written.comments_lost > 0) {
        // One backup serves every save of the same original.
        backup = Path(path) += ".bak";
        for (int number = 2; file_exists(*backup) && read_file(*backup) != original->bytes(); ++number) {
            backup = Path(path) += path_from("." + std::to_string(number) + ".bak");
        }
        write_file(*backup, original->bytes());
    }
    write_file(path, written.bytes);
    return {std::move(written.bytes), std::move(backup)};
}

bool has_changed_on_disk(const PackFile& file) {
    return file_exists(file.path) && read_file(file.path) != file.bytes();
}

}  // namespace granary
