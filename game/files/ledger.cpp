#include "game/files/ledger.hpp"

#include <fmt/format.h>

#include <sstream>

#include "engine/core/random.hpp"
#include "game/files/yaml_text.hpp"

namespace granary {
namespace {

std::uint64_t hash_of(std::string_view bytes) { return engine::Hash().add(bytes).value(); }

/// Without what sharing itself fills in.
std::uint64_t content_of(const Pack& pack) {
    engine::Hash hash;
    const auto add = [&hash](const FieldTexts& fields, std::initializer_list<std::string_view> but) {
        for (const FieldText& field : fields) {
            if (std::find(but.begin(), but.end(), field.name) == but.end()) hash.add(field.name).add(field.value);
        }
    };
    add(fields_of(pack.details), {"id", "revision"});
    for (const Level& level : pack.levels) add(fields_of(level), {"proof", "grain-proof"});
    return hash.value();
}

}  // namespace

bool Ledger::was_installed(const std::string& id, std::string_view bytes) const {
    return read(id).installed_bytes == hash_of(bytes);
}

void Ledger::note_installed(const std::string& id, const Pack& pack, std::string_view bytes) const {
    write(id, {pack.details.revision, content_of(pack), hash_of(bytes)});
}

std::uint64_t Ledger::revision_for(const Pack& pack) const {
    const Entry last = read(pack.details.id);
    const std::uint64_t highest = std::max(last.revision, pack.details.revision);
    return last.content == content_of(pack) ? highest : std::max(highest, highest + 1);
}

void Ledger::note_shared(const Pack& pack) const {
    write(pack.details.id, {pack.details.revision, content_of(pack), read(pack.details.id).installed_bytes});
}

Path Ledger::path_of(const std::string& id) const { return folder_ / path_from(fmt::format("{:016x}", hash_of(id))); }

Ledger::Entry Ledger::read(const std::string& id) const {
    if (!file_exists(path_of(id))) return {};
    Entry entry;
    std::istringstream numbers(read_file(path_of(id)));
    return numbers >> entry.revision >> entry.content >> entry.installed_bytes ? entry : Entry{};
}

void Ledger::write(const std::string& id, const Entry& entry) const {
    make_folder(folder_);
    write_file(path_of(id), fmt::format("{} {} {}\n", entry.revision, entry.content, entry.installed_bytes));
}

}  // namespace granary
