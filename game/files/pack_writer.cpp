#include "game/files/pack_writer.hpp"

#include <algorithm>
#include <span>

#include "game/files/yaml_comments.hpp"
#include "game/files/yaml_splicer.hpp"
#include "game/level/limits.hpp"
#include "game/level/rules.hpp"

namespace granary {
namespace {

using Span = YamlSplicer::Span;
constexpr auto kBlock = YamlNode::Style::block;

bool same_content(const Level& a, const Level& b) {
    if (a.origin == b.origin) return a == b;
    Level moved = a;
    moved.origin = b.origin;
    return moved == b;
}

void add_unknown_fields(FieldTexts& fields, const YamlNode& map, std::span<const std::string_view> known) {
    for (std::size_t entry = 0; entry < map.entry_count(); ++entry) {
        if (std::find(known.begin(), known.end(), lower_case(map.key(entry).text)) == known.end()) {
            fields.push_back({flow_text(map.key(entry)), flow_text(map.value(entry))});
        }
    }
}

const YamlNode* node_of(const Level& level, const PackFile* original) {
    return original != nullptr && level.origin ? &original->tree.find("levels")->children[*level.origin] : nullptr;
}

std::string fresh_item(const Level& level, const PackFile* original, std::size_t dash_column,
                       std::string_view line_end) {
    FieldTexts fields = fields_of(level);
    if (const YamlNode* const node = node_of(level, original)) add_unknown_fields(fields, *node, kLevelFields);
    std::string text;
    for (const FieldText& field : fields) {
        if (field.value.empty()) continue;
        text += std::string(dash_column, ' ') + (text.empty() ? "- " : "  ");
        text += entry_text(field, {dash_column + 4, line_end});
    }
    return text;
}

std::string fresh_text(const Pack& pack, const PackFile* original) {
    FieldTexts fields = fields_of(pack.details);
    if (original != nullptr) add_unknown_fields(fields, original->tree, kPackFields);
    std::string text = "format: " + std::to_string(rules::kFormat) + "\n";
    for (const FieldText& field : fields) text += entry_text(field, {2, "\n"});
    text += "levels:\n";
    for (const Level& level : pack.levels) text += fresh_item(level, original, 2, "\n");
    return text;
}

/// Nothing for a file in YAML's one-line style, which has no lines to keep.
std::optional<std::string> spliced_text(const Pack& pack, const PackFile& original) {
    const YamlNode& root = original.tree;
    const YamlNode& list = *root.find("levels");
    if (root.style != kBlock || list.style != kBlock) return std::nullopt;

    const SourceText& source = original.source;
    const std::size_t end = source.text().size();
    const YamlSplicer splicer(source, root);
    const auto levels_entry = static_cast<std::size_t>(&list - root.children.data()) / 2;
    const std::vector<Span> items = splicer.items_of(list, splicer.entry_of(root, levels_entry, end));

    std::string levels;
    for (const Level& level : pack.levels) {
        if (!levels.empty() && levels.back() != '\n') levels += source.line_end();
        const YamlNode* const node = node_of(level, &original);
        const std::size_t origin = level.origin.value_or(0);
        const Level& before = original.pack.levels[origin];
        if (node != nullptr && level == before) {
            levels += splicer.apply(items[origin], {});
        } else if (node != nullptr && node->style == kBlock) {
            levels += splicer.apply(
                items[origin], splicer.edits_between(*node, items[origin].end, fields_of(before), fields_of(level)));
        } else {
            levels += fresh_item(level, &original, source.column_of(list.start), source.line_end());
        }
    }
    auto edits = splicer.edits_between(root, end, fields_of(original.pack.details), fields_of(pack.details));
    edits.push_back({{items.front().start, items.back().end}, std::move(levels)});
    return source.encode(splicer.apply({0, end}, std::move(edits)));
}

std::size_t count_lost_comments(const PackFile& before, const PackFile& after) {
    std::vector<std::string_view> had = comments_in(before.source, before.tree);
    std::vector<std::string_view> has = comments_in(after.source, after.tree);
    std::sort(had.begin(), had.end());
    std::sort(has.begin(), has.end());
    std::vector<std::string_view> lost;
    std::set_difference(had.begin(), had.end(), has.begin(), has.end(), std::back_inserter(lost));
    return lost.size();
}

WrittenPack verified(std::string bytes, const Pack& pack, const PackFile* original) {
    if (bytes.size() > limits::kFileBytes) throw Failure("pack.too-large", {{"limit", limits::kFileBytes >> 20U}});
    const SharedPackFile read_back = parse_pack(bytes, {});
    if (!same_content(read_back->pack, pack)) throw Failure(Message{"pack.reads-back-differently"});
    return {std::move(bytes), original == nullptr ? 0 : count_lost_comments(*original, *read_back)};
}

}  // namespace

WrittenPack write_pack(const Pack& pack, const PackFile* original) {
    if (original != nullptr) {
        try {
            if (pack == original->pack) return {original->bytes()};
            if (auto bytes = spliced_text(pack, *original)) return verified(std::move(*bytes), pack, original);
        } catch (const Failure&) {
            // A layout too unusual to change in place is written afresh, and its comments count as lost.
            return verified(fresh_text(pack, original), pack, original);
        }
    }
    return verified(fresh_text(pack, original), pack, original);
}

bool same_content(const Pack& a, const Pack& b) {
    return a.details == b.details &&
           std::equal(a.levels.begin(), a.levels.end(), b.levels.begin(), b.levels.end(),
                      [](const Level& one, const Level& other) { return same_content(one, other); });
}

}  // namespace granary
