#include "game/files/base64.hpp"

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>

namespace granary {

std::string to_base64(std::string_view bytes) {
    using namespace boost::archive::iterators;
    using Letters = base64_from_binary<transform_width<const char*, 6, 8>>;
    return {Letters(bytes.data()), Letters(bytes.data() + bytes.size())};
}

std::optional<std::string> from_base64(std::string text) {
    using namespace boost::archive::iterators;
    using Bytes = transform_width<binary_from_base64<const char*>, 8, 6>;
    std::erase_if(text, [](char c) { return c == '=' || c == ' ' || c == '\n' || c == '\r' || c == '\t'; });
    const std::size_t size = text.size() * 3 / 4;
    text.append((4 - (text.size() % 4)) % 4, 'A');
    try {
        return std::string(Bytes(text.data()), Bytes(text.data() + text.size())).substr(0, size);
    } catch (const dataflow_exception&) {
        return std::nullopt;
    }
}

}  // namespace granary
