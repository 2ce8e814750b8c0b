#include "game/files/pack_label.hpp"

#include "game/files/fields.hpp"
#include "game/files/pack_reader.hpp"
#include "game/level/limits.hpp"

namespace granary {
namespace {

/// Cuts from that field's line to the next field at the left margin. A pack laid out otherwise stays whole.
std::string without(const std::string& field, std::string_view bytes) {
    const std::size_t start = bytes.starts_with(field + ":") ? 0 : bytes.find("\n" + field + ":");
    if (start == std::string_view::npos) return std::string(bytes);
    std::size_t end = bytes.find('\n', start + 1);
    while (end < bytes.size() - 1 && std::string_view(" \t\r\n-#]").find(bytes[end + 1]) != std::string_view::npos)
        end = bytes.find('\n', end + 1);
    return std::string(bytes.substr(0, start)).append(bytes.substr(std::min(end, bytes.size())));
}

bool fill_in(PackLabel& label, std::string bytes) {
    SourceText source;
    try {
        source = pack_source(std::move(bytes));
    } catch (const Failure&) {
        return false;
    }
    Findings ignored;
    const auto root = parse_yaml(source, ignored);
    if (!root) return false;
    const Fields fields(*root, kPackFields, source, ignored);
    if (std::string id = fields.string("id"); !id.empty()) label.id = std::move(id);
    label.name = fields.text("name");
    return true;
}

}  // namespace

PackLabel read_label(const Path& path) {
    PackLabel label{path, path.stem().string()};
    std::string bytes;
    if (engine::read_file(path, limits::kFileBytes, bytes) || bytes.size() > limits::kFileBytes) return label;
    if (!fill_in(label, without("journey", without("levels", bytes)))) fill_in(label, std::move(bytes));
    return label;
}

}  // namespace granary
