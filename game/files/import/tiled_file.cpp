#include "game/files/import/tiled_file.hpp"

#include <boost/property_tree/xml_parser.hpp>
#include <zlib.h>

#include <sstream>

#include "game/files/base64.hpp"
#include "game/level/message.hpp"
#include "game/level/words.hpp"

namespace granary {
namespace {

using boost::property_tree::ptree;

Failure damaged_tiled(const std::string& cause) { return {"tiled.damaged", {{"cause", cause}}}; }
Failure wrong_tile_data() { return Failure(Message{"tiled.wrong-data"}); }

/// Both parsers' trees are walked by recursion, which a file nested without end would overflow.
void refuse_deep_nesting(std::string_view text, bool is_xml) {
    constexpr int deepest = 200;
    int depth = 0;
    for (std::size_t i = 0; i + 1 < text.size(); ++i) {
        const std::string_view pair = text.substr(i, 2);
        const bool closes = is_xml ? pair == "</" || pair == "/>" : pair[0] == '}' || pair[0] == ']';
        const bool opens =
            is_xml ? pair[0] == '<' && !closes && pair[1] != '?' && pair[1] != '!' : pair[0] == '{' || pair[0] == '[';
        depth = std::max(0, depth + (opens ? 1 : 0) - (closes ? 1 : 0));
        if (depth > deepest) throw wrong_tile_data();
    }
}

TiledNode node_of_element(const ptree& element) {
    TiledNode node = TiledNode::object();
    for (const auto& [name, child] : element) {
        if (name == "<xmlattr>") {
            for (const auto& [attribute, value] : child) node[attribute] = value.data();
            continue;
        }
        TiledNode own = node_of_element(child);
        if (name == "data" || name == "properties") {
            node.update(own);
        } else if (name == "layer" || name == "objectgroup" || name == "group") {
            node["layers"].push_back(std::move(own));
        } else {
            node[name == "property" ? "properties" : name + "s"].push_back(std::move(own));
        }
    }
    if (!trim(element.data()).empty()) node["data"] = element.data();
    return node;
}

std::string inflated(std::string packed, std::size_t size) {
    constexpr int zlib_or_gzip = 32 + MAX_WBITS;
    std::string bytes(size, '\0');
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(size);
    const bool is_whole = inflateInit2(&stream, zlib_or_gzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    if (!is_whole || stream.avail_out != 0) throw wrong_tile_data();
    return bytes;
}

}  // namespace

TiledNode parse_tiled(std::string_view text) {
    const bool is_xml = trim(text).starts_with('<');
    refuse_deep_nesting(text, is_xml);
    try {
        if (!is_xml) return TiledNode::parse(text);
        std::istringstream stream{std::string(text)};
        ptree document;
        read_xml(stream, document, boost::property_tree::xml_parser::no_comments);
        return document.empty() ? TiledNode::object() : node_of_element(document.back().second);
    } catch (const TiledNode::exception& error) {
        throw damaged_tiled(error.what());
    } catch (const boost::property_tree::xml_parser_error& error) {
        throw damaged_tiled(error.message());
    }
}

std::string text_in(const TiledNode& node, const char* field) {
    const auto found = node.find(field);
    if (found == node.end() || found->is_structured() || found->is_null()) return "";
    return found->is_string() ? found->get<std::string>() : found->dump();
}

double number_in(const TiledNode& node, const char* field) {
    constexpr double most = std::numeric_limits<std::uint32_t>::max();
    const TiledNode number = TiledNode::parse(text_in(node, field), nullptr, false);
    return number.is_number() ? std::clamp(number.get<double>(), -most, most) : 0;
}

const TiledNode& list_in(const TiledNode& node, const char* field) {
    static const TiledNode none = TiledNode::array();
    const auto found = node.find(field);
    return found != node.end() && found->is_array() ? *found : none;
}

std::vector<std::uint32_t> ids_in(const TiledNode& layer, const TiledNode& part, std::size_t count) {
    std::vector<std::uint32_t> ids;
    const std::string data = text_in(part, "data");
    if (text_in(layer, "encoding") == "base64") {
        const std::string compression = text_in(layer, "compression");
        if (!compression.empty() && compression != "zlib" && compression != "gzip")
            throw Failure("tiled.compression", {{"name", excerpt(compression)}});
        const std::optional<std::string> packed = from_base64(data);
        if (!packed) throw wrong_tile_data();
        const std::string bytes = compression.empty() ? *packed : inflated(*packed, 4 * count);
        for (std::size_t i = 0; i < bytes.size(); ++i) {
            if (i % 4 == 0) ids.push_back(0);
            ids.back() |= std::uint32_t{static_cast<unsigned char>(bytes[i])} << (8 * (i % 4));
        }
    } else {
        const TiledNode numbers =
            data.empty() ? list_in(part, "data") : TiledNode::parse("[" + data + "]", nullptr, false);
        for (const TiledNode& number : numbers) {
            if (!number.is_number_unsigned()) throw wrong_tile_data();
            ids.push_back(number.get<std::uint32_t>());
        }
        for (const TiledNode& tile : list_in(part, "tiles"))
            ids.push_back(static_cast<std::uint32_t>(std::max(0.0, number_in(tile, "gid"))));
    }
    if (ids.size() != count) throw wrong_tile_data();
    return ids;
}

}  // namespace granary
