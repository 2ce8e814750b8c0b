#include "game/files/share_code.hpp"

#include <zlib.h>

#include <algorithm>
#include <memory>
#include <optional>

#include "game/files/base64.hpp"
#include "game/level/limits.hpp"
#include "game/level/message.hpp"
#include "game/level/words.hpp"

namespace granary {
namespace {

constexpr std::string_view kCodeWord = "GRANARY";

/// Just after the next `GRANARY:`, whose colon a browser may have escaped, or a Chinese keyboard widened.
std::size_t code_start(std::string_view text, std::size_t from) {
    for (std::size_t at = text.find(kCodeWord, from); at != std::string_view::npos; at = text.find(kCodeWord, at + 1)) {
        for (const std::string_view colon : {":", "%3A", "%3a", "："}) {
            if (text.substr(at + kCodeWord.size()).starts_with(colon)) return at + kCodeWord.size() + colon.size();
        }
    }
    return std::string_view::npos;
}

/// As plain base64. Words after the code come along, and do no harm, since zlib knows where its data ends.
std::string letters_of(std::string_view text) {
    std::string letters;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '%') at += 2;  // a blank or a quote that a browser has escaped
        if ((c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9')) letters += c;
        if (c == '-' || c == '_') letters += c == '-' ? '+' : '/';
    }
    return letters;
}

/// Calls `take` with each part of what it unpacks to.
template <class Take>
void inflate_code(std::string& packed, const Take& take) {
    constexpr std::size_t part_size = 1U << 16U;
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    if (inflateInit(&stream) != Z_OK) throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_stream*)> ending(&stream, inflateEnd);
    std::string part(part_size, '\0');
    for (int status = Z_OK; status != Z_STREAM_END;) {
        stream.next_out = reinterpret_cast<Bytef*>(part.data());
        stream.avail_out = part_size;
        status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END)
            throw Failure(Message{status == Z_BUF_ERROR ? "code.cut" : "code.damaged"});
        if (stream.total_out > limits::kFileBytes)
            throw Failure("code.too-large", {{"limit", limits::kFileBytes >> 20U}});
        take(std::string_view(part).substr(0, part_size - stream.avail_out));
    }
}

std::string unpacked(std::string_view code) {
    std::string packed = from_base64(letters_of(code)).value();
    // Once to count, so that a code which is too large takes no memory.
    std::size_t size = 0;
    inflate_code(packed, [&size](std::string_view part) { size += part.size(); });
    std::string yaml;
    yaml.reserve(size);
    inflate_code(packed, [&yaml](std::string_view part) { yaml += part; });
    return yaml;
}

}  // namespace

std::string code_of(std::string_view yaml) {
    uLongf size = compressBound(static_cast<uLong>(yaml.size()));
    std::string packed(size, '\0');
    if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(yaml.data()),
                  static_cast<uLong>(yaml.size()), Z_BEST_COMPRESSION) != Z_OK)
        throw std::bad_alloc();
    packed.resize(size);
    std::string letters = to_base64(packed);
    std::replace(letters.begin(), letters.end(), '+', '-');
    std::replace(letters.begin(), letters.end(), '/', '_');
    return std::string(kCodeWord) + ":" + letters;
}

std::string link_of(std::string_view site, const std::string& code) {
    return site.empty() ? code : std::string(site) + "#" + code;
}

std::string read_site(std::string_view text) {
    const std::string_view address = trim(text.substr(0, text.find('#')));
    if (address.empty()) return "";
    const bool is_one_word =
        std::none_of(address.begin(), address.end(), [](char c) { return static_cast<unsigned char>(c) <= ' '; });
    const bool has_scheme = address.find("://") != std::string_view::npos;
    if (!is_one_word || (!has_scheme && address.find('.') == std::string_view::npos))
        throw Failure("code.not-a-site", {{"value", excerpt(text)}});
    return (has_scheme ? "" : "https://") + std::string(address);
}

bool has_likely_code(std::string_view text) {
    constexpr std::size_t looked_at = 16;
    for (std::size_t at = code_start(text, 0); at != std::string_view::npos; at = code_start(text, at)) {
        // zlib's header, at each strength of compression.
        const std::string head = letters_of(text.substr(at, looked_at)).substr(0, 2);
        if (head == "eA" || head == "eF" || head == "eJ" || head == "eN") return true;
    }
    return false;
}

bool has_code(std::string_view text) { return code_start(text, 0) != std::string_view::npos; }

std::string unpack_code(std::string_view message) {
    constexpr int most_tried = 8;
    std::optional<std::string> yaml;
    std::optional<Message> first_fault;
    // A reply may quote the code again, and a preview may show it cut short.
    std::size_t start = code_start(message, 0);
    for (int tried = 0; start != std::string_view::npos && tried < most_tried; ++tried) {
        const std::size_t next = code_start(message, start);
        std::string found;
        try {
            found = unpacked(message.substr(start, next - start));
        } catch (const Failure& failure) {
            if (failure.message().key == "code.too-large") throw;
            if (!first_fault) first_fault = failure.message();
        }
        if (!found.empty() && yaml && found != *yaml) throw Failure(Message{"code.two"});
        if (!found.empty()) yaml = std::move(found);
        start = next;
    }
    if (!yaml) throw Failure(first_fault.value_or(Message{"code.damaged"}));
    return std::move(*yaml);
}

}  // namespace granary
