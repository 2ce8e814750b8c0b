#include "game/files/recovery.hpp"

#include "engine/core/random.hpp"
#include "game/level/words.hpp"

namespace granary {

Home Home::holding(std::string_view bytes, const Path& path) {
    return {std::filesystem::absolute(path), engine::Hash().add(bytes).value()};
}

bool Home::is_changed() const { return file_exists(path) && holding(read_file(path), path).hash != hash; }

RecoverySlot::RecoverySlot(const Path& pack_path) : path_(pack_path), lock_(beside(".lock"), FileLock::Wait::no) {}

std::shared_ptr<RecoverySlot> RecoverySlot::claim(const Path& player_folder) {
    constexpr int most_slots = 1000;
    const Path folder = player_folder / "recovery";
    make_folder(folder);
    for (int number = 1; number <= most_slots; ++number) {
        auto slot = std::make_shared<RecoverySlot>(folder / path_from("unsaved-" + std::to_string(number) + ".yaml"));
        if (slot->lock_.is_held() && !file_exists(slot->path_)) return slot;
    }
    throw cannot_write(folder, std::make_error_code(std::errc::permission_denied));
}

std::shared_ptr<RecoverySlot> RecoverySlot::find_abandoned(const Path& player_folder) {
    for (const Path& path : list_folder(player_folder / "recovery")) {
        if (path.extension() != ".yaml") continue;
        auto slot = std::make_shared<RecoverySlot>(path);
        if (slot->lock_.is_held()) return slot;
    }
    return nullptr;
}

Home RecoverySlot::home() const {
    if (!file_exists(beside(".home"))) return {};
    const std::string text = read_file(beside(".home"));
    const std::size_t space = text.find(' ');
    const auto hash = parse_digits(text.substr(0, space));
    return hash ? Home{path_from(text.substr(space + 1)), *hash} : Home{};
}

void RecoverySlot::write(std::string_view pack_bytes, const Home& home) const {
    write_file(beside(".home"), std::to_string(home.hash) + " " + home.path.string());
    write_file(path_, pack_bytes);
}

void RecoverySlot::clear() const {
    std::error_code ignored;
    std::filesystem::remove(path_, ignored);
    std::filesystem::remove(beside(".home"), ignored);
}

}  // namespace granary
