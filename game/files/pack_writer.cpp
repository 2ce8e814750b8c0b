#include "game/files/pack_writer.hpp"

#include <algorithm>
#include <span>

#include "game/files/object_reader.hpp"
#include "game/files/yaml_comments.hpp"
#include "game/files/yaml_splicer.hpp"
#include "game/level/limits.hpp"

namespace granary {
namespace {

using Span = YamlSplicer::Span;
constexpr auto kBlock = YamlNode::Style::block;

FieldTexts with_unknown_fields(FieldTexts fields, const YamlNode* map, std::span<const std::string_view> known) {
    for (std::size_t entry = 0; map != nullptr && entry < map->entry_count(); ++entry) {
        if (std::find(known.begin(), known.end(), lower_case(map->key(entry).text)) == known.end()) {
            fields.push_back({flow_text(map->key(entry)), flow_text(map->value(entry))});
        }
    }
    return fields;
}

const YamlNode* node_of(const Level& level, const PackFile* original) {
    return original != nullptr && level.origin ? &original->tree.find("levels")->children[*level.origin] : nullptr;
}

const YamlNode* node_of(const Object& object, const YamlNode* level) {
    const YamlNode* const list = level == nullptr ? nullptr : level->find("objects");
    return list != nullptr && object.origin.item && *object.origin.item < list->children.size()
               ? &list->children[*object.origin.item]
               : nullptr;
}

std::string object_text(const Object& object, const YamlNode* level) {
    return flow_text(with_unknown_fields(fields_of(object), node_of(object, level), object_fields()));
}

/// With the unknown fields that `node`, which may be null, has inside the known ones.
FieldTexts nested_fields_of(const Level& level, const YamlNode* node) {
    FieldTexts fields = fields_of(level);
    for (FieldText& field : fields) {
        if (field.name == "objects")
            field.value =
                objects_text(level.objects, [node](const Object& object) { return object_text(object, node); });
        if (field.name == "need" && level.need != Need{} && node != nullptr)
            field.value = flow_text(with_unknown_fields(fields_of(level.need), node->find("need"), kNeedFields));
        if (field.name == "generate" && level.recipe && node != nullptr)
            field.value =
                flow_text(with_unknown_fields(fields_of(*level.recipe), node->find("generate"), kRecipeFields));
    }
    return fields;
}

std::string fresh_item(const Level& level, const PackFile* original, std::size_t dash_column,
                       std::string_view line_end) {
    const YamlNode* const node = node_of(level, original);
    // Where no run was read, the field may hold an author's own notes.
    const bool has_runs =
        !level.runs.empty() || (node != nullptr && !original->pack.levels[*level.origin].runs.empty());
    const auto known = std::span(kLevelFields).first(kLevelFields.size() - (has_runs ? 0 : 1));
    std::string text;
    for (const FieldText& field : with_unknown_fields(nested_fields_of(level, node), node, known)) {
        if (field.value.empty()) continue;
        text += std::string(dash_column, ' ') + (text.empty() ? "- " : "  ");
        text += entry_text(field, {dash_column + (2 * kIndentStep), line_end});
    }
    return text;
}

std::string fresh_text(const Pack& pack, const PackFile* original) {
    std::string text;
    for (const FieldText& field :
         with_unknown_fields(fields_of(pack.details), original == nullptr ? nullptr : &original->tree, kPackFields))
        text += entry_text(field, {kIndentStep, "\n"});
    text += "levels:\n";
    for (const Level& level : pack.levels) text += fresh_item(level, original, kIndentStep, "\n");
    return text;
}

/// Changes a pack's own text, item by item.
class PackSplicer {
public:
    explicit PackSplicer(const PackFile& original)
        : original_(original), source_(original.source), splicer_(source_, original.tree) {}

    std::string text_of(const Pack& pack) const {
        const YamlNode& root = original_.tree;
        const std::size_t end = source_.text().size();
        const std::vector<Span> items = splicer_.items_of(root, "levels", end);
        std::string levels;
        for (const Level& level : pack.levels) add_item(levels, level_item(level, items));

        FieldTexts before = fields_of(original_.pack.details);
        const FieldTexts after = fields_of(pack.details);
        // A file that leaves its format out has the lowest that holds its content, whatever that has become.
        if (root.find("format") == nullptr || root.find("format")->is_null())
            before.front().value = std::to_string(format_needed(pack));
        auto edits = splicer_.edits_between(root, end, before, after);
        edits.push_back({{items.front().start, items.back().end}, std::move(levels)});
        return source_.encode(splicer_.apply({0, end}, std::move(edits)));
    }

private:
    void add_item(std::string& items, const std::string& item) const {
        if (!items.empty() && items.back() != '\n') items += source_.line_end();
        items += item;
    }

    std::string level_item(const Level& level, const std::vector<Span>& items) const {
        const YamlNode* const node = node_of(level, &original_);
        const std::size_t origin = level.origin.value_or(0);
        const Level& before = original_.pack.levels[origin];
        if (node != nullptr && same_content(level, before)) return splicer_.apply(items[origin], {});
        if (node == nullptr || node->style != kBlock)
            return fresh_item(level, &original_, source_.column_of(original_.tree.find("levels")->start),
                              source_.line_end());

        const YamlNode* const list = node->find("objects");
        const bool keeps_list =
            list != nullptr && list->style == kBlock && !before.objects.empty() && !level.objects.empty();
        FieldTexts old_fields = nested_fields_of(before, node);
        FieldTexts new_fields = nested_fields_of(level, node);
        for (std::size_t i = 0; keeps_list && i < new_fields.size(); ++i) {
            if (new_fields[i].name == "objects") new_fields[i] = old_fields[i];
        }
        auto edits = splicer_.edits_between(*node, items[origin].end, old_fields, new_fields);
        if (keeps_list) edits.push_back(objects_edit(level.objects, before.objects, *node, items[origin].end));
        return splicer_.apply(items[origin], std::move(edits));
    }

    YamlSplicer::Edit objects_edit(const Objects& objects, const Objects& before, const YamlNode& level,
                                   std::size_t limit) const {
        const std::vector<Span> items = splicer_.items_of(level, "objects", limit);
        const std::string dash = std::string(source_.column_of(level.find("objects")->start), ' ') + "- ";
        std::string text;
        for (const Object& object : objects) {
            const YamlNode* const node = node_of(object, &level);
            if (node == nullptr) {
                add_item(text, dash + object_text(object, nullptr).append(source_.line_end()));
                continue;
            }
            const std::size_t origin = object.origin.item.value();
            std::vector<YamlSplicer::Edit> edits;
            if (node->style == kBlock) {
                edits = splicer_.edits_between(*node, items[origin].end, fields_of(before[origin]), fields_of(object));
            } else if (object != before[origin]) {
                edits.push_back({splicer_.extent_of_flow(*node), object_text(object, &level)});
            }
            add_item(text, splicer_.apply(items[origin], std::move(edits)));
        }
        return {{items.front().start, items.back().end}, std::move(text)};
    }

    const PackFile& original_;
    const SourceText& source_;
    YamlSplicer splicer_;
};

std::size_t count_lost_comments(const PackFile& before, const PackFile& after) {
    std::vector<std::string_view> had = comments_in(before.source, before.tree);
    std::vector<std::string_view> has = comments_in(after.source, after.tree);
    std::sort(had.begin(), had.end());
    std::sort(has.begin(), has.end());
    std::vector<std::string_view> lost;
    std::set_difference(had.begin(), had.end(), has.begin(), has.end(), std::back_inserter(lost));
    return lost.size() + (before.source.is_of_code() ? 1 : 0);  // the message round it
}

/// An author's notes under the names of newer fields, which the reader passes over.
std::size_t count_notes(const PackFile& file) {
    return static_cast<std::size_t>(
        std::count_if(file.problems.begin(), file.problems.end(), [](const Problem& problem) {
            const std::string& key = problem.message.key;
            return key == "field.own-field" || key == "field.own-objects" || key == "level.run-shape";
        }));
}

WrittenPack verified(std::string bytes, const Pack& pack, const PackFile* original) {
    if (bytes.size() > limits::kFileBytes) throw Failure("pack.too-large", {{"limit", limits::kFileBytes >> 20U}});
    const SharedPackFile read_back = parse_pack(bytes, {});
    if (!same_content(read_back->pack, pack)) throw Failure(Message{"pack.reads-back-differently"});
    if (original == nullptr) return {std::move(bytes)};
    const std::size_t notes = count_notes(*original);
    const std::size_t notes_lost = notes - std::min(notes, count_notes(*read_back));
    return {std::move(bytes), count_lost_comments(*original, *read_back) + notes_lost};
}

}  // namespace

WrittenPack write_pack(const Pack& pack, const PackFile* original) {
    if (const Format needed = format_needed(pack); needed > pack.details.format) {
        Pack raised = pack;
        set_format(raised, needed);
        return write_pack(raised, original);
    }
    if (original != nullptr) {
        try {
            if (pack == original->pack) return {original->bytes()};
            // A file in YAML's one-line style has no lines to keep.
            if (original->tree.style == kBlock && original->tree.find("levels")->style == kBlock)
                return verified(PackSplicer(*original).text_of(pack), pack, original);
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
