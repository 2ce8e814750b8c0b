#include "game/files/yaml_splicer.hpp"

#include <algorithm>

#include "game/files/yaml_comments.hpp"
#include "game/level/words.hpp"

namespace granary {
namespace {

std::optional<std::size_t> entry_named(const YamlNode& map, std::string_view name) {
    const YamlNode* const value = map.find(name);
    if (value == nullptr) return std::nullopt;
    return static_cast<std::size_t>(value - map.children.data()) / 2;
}

}  // namespace

YamlSplicer::YamlSplicer(const SourceText& source, const YamlNode& root)
    : source_(source), comments_(comments_in(source, root)) {}

/// Past the last scalar there may still be closing brackets on lines of their own.
std::size_t YamlSplicer::end_of_content(std::size_t known_content, std::size_t limit) const {
    std::size_t end = source_.next_line_start(known_content);
    for (std::size_t line = end; line < limit; line = source_.next_line_start(line)) {
        const std::string_view text = trim(source_.rest_of_line(line));
        if (text.starts_with("---") || text.starts_with("...")) break;
        if (!text.empty() && !text.starts_with('#')) end = source_.next_line_start(line);
    }
    return end;
}

std::size_t YamlSplicer::dash_line(const YamlNode& item) const {
    std::size_t line = source_.line_start(item.start);
    while (line > 0 && !trim(source_.rest_of_line(line)).starts_with('-')) line = source_.line_start(line - 1);
    return line;
}

YamlSplicer::Span YamlSplicer::entry_of(const YamlNode& map, std::size_t entry, std::size_t limit) const {
    if (entry + 1 < map.entry_count()) limit = source_.line_start(map.key(entry + 1).start);
    return {source_.line_start(map.key(entry).start), end_of_content(map.value(entry).end, limit)};
}

std::vector<YamlSplicer::Span> YamlSplicer::items_of(const YamlNode& map, std::string_view name,
                                                     std::size_t limit) const {
    const YamlNode& list = *map.find(name);
    const Span entry = entry_of(map, entry_named(map, name).value(), limit);
    std::vector<Span> items;
    std::size_t start = source_.next_line_start(entry.start);
    for (std::size_t i = 0; i < list.children.size(); ++i) {
        const bool is_last = i + 1 == list.children.size();
        std::size_t end = end_of_content(list.children[i].end, is_last ? entry.end : dash_line(list.children[i + 1]));
        const std::size_t dash_column = source_.rest_of_line(dash_line(list.children[i])).find('-');
        for (; end < source_.text().size(); end = source_.next_line_start(end)) {
            const std::string_view line = source_.rest_of_line(end);
            if (!trim(line).starts_with('#') || line.find('#') <= dash_column) break;
        }
        items.push_back({std::exchange(start, end), end});
    }
    return items;
}

YamlSplicer::Span YamlSplicer::extent_of_flow(const YamlNode& node) const {
    if (node.style != YamlNode::Style::flow) return {node.start, node.end};
    const std::size_t content_end = node.children.empty() ? node.start : extent_of_flow(node.children.back()).end;
    return {node.start, std::min(source_.text().find_first_of("]}", content_end), source_.text().size() - 1) + 1};
}

std::string_view YamlSplicer::comment_on_line(std::size_t offset) const {
    const auto comment = std::partition_point(comments_.begin(), comments_.end(),
                                              [&](std::string_view text) { return source_.offset_of(text) < offset; });
    if (comment == comments_.end() || source_.offset_of(*comment) >= source_.next_line_start(offset)) return {};
    const std::size_t blanks = source_.text().find_last_not_of(" \t", source_.offset_of(*comment) - 1) + 1;
    return source_.rest_of_line(blanks);
}

YamlSplicer::Edit YamlSplicer::replacement(const YamlNode& map, std::size_t entry, std::size_t limit,
                                           FieldText field) const {
    const YamlNode& key = map.key(entry);
    const YamlNode& value = map.value(entry);
    const Span lines = entry_of(map, entry, limit);
    const std::string_view comment = comment_on_line(key.start);

    if (!field.value.empty()) {
        std::size_t row_indent = source_.column_of(key.start) + kIndentStep;
        if (value.is_block_scalar())
            row_indent = source_.rest_of_line(source_.line_start(value.end)).find_first_not_of(' ');
        field.name = source_.text().substr(key.start, key.end - key.start);
        return {{key.start, lines.end}, entry_text(field, {row_indent, source_.line_end(), comment})};
    }
    if (!comment.empty()) return {{key.start, lines.end}, std::string(trim(comment)).append(source_.line_end())};
    if (trim(source_.text().substr(lines.start, key.start - lines.start)).empty()) return {lines, ""};
    // The key shares its line with the item's dash, which `apply` joins to whatever comes next.
    return {{key.start, lines.end}, ""};
}

/// Goes after the nearest earlier field that is there, else after the first entry.
YamlSplicer::Edit YamlSplicer::insertion(const YamlNode& map, std::size_t limit, const FieldTexts& fields,
                                         std::size_t index) const {
    const std::size_t column = source_.column_of(map.key(0).start);
    const std::string entry = entry_text(fields[index], {column + kIndentStep, source_.line_end()});
    std::optional<std::size_t> earlier;
    for (std::size_t i = 0; i < index; ++i) {
        if (const auto found = entry_named(map, fields[i].name)) earlier = found;
    }
    if (!earlier) return {{map.key(0).start, map.key(0).start}, entry + std::string(column, ' ')};
    const std::size_t place = entry_of(map, *earlier, limit).end;
    return {{place, place}, std::string(column, ' ') + entry};
}

std::vector<YamlSplicer::Edit> YamlSplicer::edits_between(const YamlNode& map, std::size_t limit,
                                                          const FieldTexts& before, const FieldTexts& after) const {
    std::vector<Edit> edits;
    for (std::size_t i = 0; i < after.size(); ++i) {
        if (after[i].value == before[i].value) continue;
        const auto entry = entry_named(map, after[i].name);
        edits.push_back(entry ? replacement(map, *entry, limit, after[i]) : insertion(map, limit, after, i));
    }
    return edits;
}

std::string YamlSplicer::apply(Span span, std::vector<Edit> edits) const {
    std::stable_sort(edits.begin(), edits.end(), [](const Edit& a, const Edit& b) {
        return std::pair(a.span.start, a.span.end) < std::pair(b.span.start, b.span.end);
    });
    std::string text;
    const auto append = [&](std::string_view part, bool starts_line) {
        if (part.empty()) return;
        if (starts_line && !text.empty() && text.back() != '\n') {
            const std::string_view open_line = trim(std::string_view(text).substr(text.rfind('\n') + 1));
            if (open_line.empty() || open_line == "-") {
                part = trim_start(part, " ");  // already indented
            } else {
                text += source_.line_end();  // the file had no final newline
            }
        }
        text += part;
    };
    const auto starts_line = [this](std::size_t at) {
        return at == source_.text().size() || source_.column_of(at) == 0;
    };
    std::size_t at = span.start;
    for (const Edit& edit : edits) {
        append(source_.text().substr(at, edit.span.start - at), starts_line(at));
        append(edit.text, starts_line(edit.span.start));
        at = edit.span.end;
    }
    append(source_.text().substr(at, span.end - at), starts_line(at));
    return text;
}

}  // namespace granary
