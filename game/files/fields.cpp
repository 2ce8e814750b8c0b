#include "game/files/fields.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_set>
#include <utility>

#include "game/files/yaml_mistakes.hpp"
#include "game/level/keywords.hpp"
#include "game/level/words.hpp"

namespace granary {
namespace {

using Kind = YamlNode::Kind;

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t best = std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter == b[j - 1] ? 0 : 1)});
            diagonal = std::exchange(row[j], best);
        }
    }
    return row.back();
}

/// Of names equally near, the one with the same letters wins, so "tmie" gives "time".
std::string_view nearest(const std::string& name, std::span<const std::string_view> known) {
    const auto distance = [&name](std::string_view candidate) {
        return std::pair(edit_distance(name, candidate),
                         !std::is_permutation(name.begin(), name.end(), candidate.begin(), candidate.end()));
    };
    return *std::min_element(known.begin(), known.end(), [&](auto a, auto b) { return distance(a) < distance(b); });
}

/// Whether one of the lines starts a map, which a text that is wrapped on purpose hardly does.
bool swallows_map(std::string_view later_lines) {
    constexpr std::string_view field = "map:";
    const std::vector<std::string_view> lines = split_lines(later_lines);
    return std::any_of(lines.begin(), lines.end(), [field](std::string_view line) {
        line = trim_start(line, "- ");
        if (lower_case(line.substr(0, field.size())) != field) return false;
        const std::string_view value = trim(line.substr(field.size()));
        return value.starts_with('|') || looks_like_map_row(value);
    });
}

}  // namespace

Fields::Fields(const YamlNode& map, std::span<const std::string_view> known, const SourceText& source,
               Findings& findings)
    : map_(map), source_(source), findings_(findings) {
    refuse_repeated_keys(map);
    for (std::size_t entry = 0; entry < map.entry_count(); ++entry) {
        const YamlNode& key = map.key(entry);
        const std::string name = lower_case(excerpt(key.text));
        if (std::find(known.begin(), known.end(), name) == known.end()) {
            findings.warn(key.start,
                          {"field.unknown", {{"field", excerpt(key.text)}, {"nearest", nearest(name, known)}}});
        }
    }
}

void Fields::refuse_repeated_keys(const YamlNode& map) const {
    std::unordered_set<std::string> seen;
    for (std::size_t entry = 0; entry < map.entry_count(); ++entry) {
        const YamlNode& key = map.key(entry);
        if (key.kind != Kind::scalar) {
            findings_.error(key.start, {"field.bad-name"});
        } else if (!seen.insert(lower_case(key.text)).second) {
            findings_.error(key.start, {"field.twice", {{"field", excerpt(key.text)}}});
        }
    }
}

const YamlNode* Fields::find(std::string_view name) const {
    const YamlNode* const node = map_.find(name);
    return node != nullptr && !node->is_null() ? node : nullptr;
}

const YamlNode* Fields::key_of(std::string_view name) const {
    const YamlNode* const value = map_.find(name);
    return value == nullptr ? nullptr : value - 1;
}

const YamlNode* Fields::single_value(std::string_view name) const {
    const YamlNode* const node = find(name);
    if (node == nullptr) return nullptr;
    if (node->style == YamlNode::Style::plain && lower_case(node->text) == "null") return nullptr;  // in any case
    if (node->kind == Kind::scalar) return node;
    findings_.error(node->start, {"field.not-single", {{"field", name}}});
    return nullptr;
}

std::string Fields::words_of(const YamlNode& node) const {
    if (node.kind == Kind::list || node.kind == Kind::map) findings_.error(node.start, {"yaml.needs-quotes"});
    const std::string_view written = source_.text().substr(node.start, node.end - node.start);
    // A quote left open runs on to the next one, and takes the fields in between with it.
    const std::size_t second_line = written.find('\n');
    if (node.style == YamlNode::Style::quoted && second_line != std::string_view::npos &&
        swallows_map(written.substr(second_line))) {
        findings_.error(node.start, {"yaml.unclosed-quote"});
    }
    const std::string_view after = source_.text().substr(node.end, 4);
    const std::string_view comment = after.substr(node.kind == Kind::nothing && after.starts_with(':') ? 1 : 0);
    if (node.style == YamlNode::Style::plain && comment.starts_with(" #") && !trim(comment.substr(2, 1)).empty()) {
        findings_.warn(source_.offset_of(comment) + 1, {"field.cut-by-comment"});
    }
    return node.is_null() ? "" : std::string(trim(node.text));
}

std::optional<Cell> Fields::cell(std::string_view name, Cell (*reader)(std::string_view)) const {
    const YamlNode* const node = find(name);
    if (node == nullptr || node->kind != Kind::list) return read(name, reader);
    return cell(*node, reader);
}

std::optional<Cell> Fields::cell(const YamlNode& node, Cell (*reader)(std::string_view)) const {
    std::string text = node.text;
    for (const YamlNode& number : node.children) text += (text.empty() ? "" : ",") + number.text;
    try {
        return reader(text);
    } catch (const Failure& failure) {
        findings_.error(node.start, failure.message());
        return std::nullopt;
    }
}

Text Fields::text(std::string_view name) const {
    const YamlNode* const node = map_.find(name);
    if (node == nullptr) return {};
    if (node->kind != Kind::map) return Text::plain(words_of(*node));

    refuse_repeated_keys(*node);
    Text text;
    for (std::size_t entry = 0; entry < node->entry_count(); ++entry) {
        // In {en: Left, then right} the comma ends the text, and the rest becomes a language without words.
        if (node->style == YamlNode::Style::flow && node->value(entry).kind == Kind::nothing &&
            !source_.text().substr(node->key(entry).end).starts_with(':'))
            findings_.error(node->key(entry).start, {"field.no-words"});
        std::string words = words_of(node->value(entry));
        if (!node->value(entry).is_null())
            text.versions.push_back({lower_case(node->key(entry).text), std::move(words)});
    }
    return text;
}

std::string Fields::string(std::string_view name) const {
    const YamlNode* const node = find(name);
    return node == nullptr ? std::string() : words_of(*node);
}

}  // namespace granary
