#include "game/files/yaml_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8.h>

#include <algorithm>

#include "game/files/values.hpp"

namespace granary {
namespace {

/// YAML takes a key of more than 1,024 characters only after a question mark.
std::string key_text(const std::string& key, const std::string& before_colon = " ") {
    constexpr std::size_t longest_simple = 1000;
    return key.size() > longest_simple ? "? " + key + before_colon : key;
}

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c & 0x80) != 0; }

/// Also by other programs, which would take "No" for false.
bool reads_as_itself(std::string_view words) {
    constexpr auto reserved =
        std::to_array<std::string_view>({"null", "true", "false", "yes", "no", "on", "off", "y", "n"});
    const auto is_safe = [](char c) {
        return is_letter(c) || std::string_view(" .-_'!()/=0123456789").find(c) != std::string_view::npos;
    };
    return !words.empty() && is_letter(words.front()) && words.back() != ' ' &&
           std::all_of(words.begin(), words.end(), is_safe) &&
           std::find(reserved.begin(), reserved.end(), lower_case(words)) == reserved.end();
}

/// Other readers refuse these, or take them for line ends.
bool needs_escape(char32_t c) {
    return c < ' ' || (c >= 0x7F && c <= 0x9F) || c == 0x2028 || c == 0x2029 || c == 0xFEFF || c == 0xFFFE ||
           c == 0xFFFF;
}

std::string optional_text(const std::string& words) { return words.empty() ? "" : scalar_text(words); }

std::string text_of(const Text& text) {
    if (text.empty()) return "";
    if (text.versions.front().language.empty() && text.versions.size() == 1)
        return scalar_text(text.versions.front().words);
    std::vector<std::string> versions;
    versions.reserve(text.versions.size());
    for (const auto& version : text.versions) {
        versions.push_back(scalar_text(version.language) + ": " + scalar_text(version.words));
    }
    return fmt::format("{{{}}}", fmt::join(versions, ", "));
}

struct PropertyText {
    std::string operator()(Direction direction) const { return keyword(direction); }
    std::string operator()(const Text& text) const { return text_of(text); }
    std::string operator()(Cell cell) const { return fmt::format("[{}, {}]", cell.x, cell.y); }
    std::string operator()(int tiles) const { return std::to_string(tiles); }
    std::string operator()(Decimal seconds) const { return decimal_text(seconds); }
    std::string operator()(Tile content) const { return name_of(content); }
    std::string operator()(Decor look) const { return keyword(look); }
};

}  // namespace

std::string scalar_text(std::string_view words) {
    const std::u32string characters = utf8::utf8to32(utf8::replace_invalid(words));
    if (reads_as_itself(words) && std::none_of(characters.begin(), characters.end(), needs_escape))
        return std::string(words);
    std::string quoted = "\"";
    for (const char32_t c : characters) {
        if (c == '\n' || c == '\t') {
            quoted += c == '\n' ? "\\n" : "\\t";
        } else if (c < ' ') {  // the short form, since YAML limits the length of a field's name
            quoted += fmt::format("\\x{:02X}", static_cast<unsigned>(c));
        } else if (needs_escape(c)) {
            quoted += fmt::format("\\u{:04X}", static_cast<unsigned>(c));
        } else {
            if (c == '"' || c == '\\') quoted += '\\';
            utf8::append(c, std::back_inserter(quoted));
        }
    }
    return quoted + '"';
}

std::string flow_text(const YamlNode& node) {
    if (node.kind == YamlNode::Kind::nothing) return "null";
    if (node.kind == YamlNode::Kind::scalar) {
        const bool stays_plain =
            node.style == YamlNode::Style::plain && node.text.find_first_of(",[]{}?:\n") == std::string::npos;
        return stays_plain ? node.text : scalar_text(node.text);
    }
    std::string text;
    for (std::size_t i = 0; i < node.children.size(); ++i) {
        if (i > 0) text += node.kind == YamlNode::Kind::map && i % 2 == 1 ? ": " : ", ";
        const bool is_key = node.kind == YamlNode::Kind::map && i % 2 == 0;
        text += is_key ? key_text(flow_text(node.children[i])) : flow_text(node.children[i]);
    }
    return node.kind == YamlNode::Kind::map ? "{" + text + "}" : "[" + text + "]";
}

std::string flow_text(const FieldTexts& fields) {
    std::string text;
    for (const FieldText& field : fields) {
        if (!field.value.empty()) text += (text.empty() ? "" : ", ") + key_text(field.name) + ": " + field.value;
    }
    return "{" + text + "}";
}

FieldTexts fields_of(const Recipe& recipe) {
    return {{"size", size_text({recipe.width, recipe.height})},
            {"algorithm", keyword(recipe.algorithm)},
            {"loops", decimal_text(recipe.loops)},
            {"seed", recipe.seed ? std::to_string(*recipe.seed) : ""},
            {"slack", recipe.slack ? decimal_text(*recipe.slack) : ""}};
}

FieldTexts fields_of(Need need) {
    const auto count_text = [](int count) { return count == 0 ? "" : std::to_string(count); };
    return {{"sacks", count_text(need.sacks)}, {"grain", count_text(need.grain)}};
}

FieldTexts fields_of(const Object& object) {
    FieldTexts fields{{"at", PropertyText{}(object.at)}, {"kind", name_of(object.kind)}};
    for (const PropertyInfo& row : kProperties) {
        const auto given = object.properties.find(row.property);
        fields.push_back(
            {std::string(row.name), given == object.properties.end() ? "" : std::visit(PropertyText{}, given->second)});
    }
    return fields;
}

std::string objects_text(const Objects& objects, const std::function<std::string(const Object&)>& text_of_one) {
    std::string text;
    for (const Object& object : objects) text += "\n- " + text_of_one(object);
    return text;
}

std::string objects_text(const Objects& objects) {
    return objects_text(objects, [](const Object& object) { return flow_text(fields_of(object)); });
}

FieldTexts fields_of(const PackDetails& details) {
    return {{"format", std::to_string(details.format)},
            {"id", optional_text(details.id)},
            {"revision", details.revision == 0 ? "" : std::to_string(details.revision)},
            {"name", text_of(details.name)},
            {"author", text_of(details.author)},
            {"description", text_of(details.description)}};
}

FieldTexts fields_of(const Level& level) {
    std::string runs;
    for (const NamedRun& run : level.runs)
        runs +=
            "\n- " + flow_text(FieldTexts{{"by", optional_text(run.by)}, {"recording", scalar_text(run.recording)}});
    return {{"id", optional_text(level.id)},
            {"name", text_of(level.name)},
            {"chapter", text_of(level.chapter)},
            {"view", level.view == View::maze ? "" : keyword(level.view)},
            {"theme", level.theme == Theme::hedge ? "" : keyword(level.theme)},
            {"time", level.seconds ? seconds_text(*level.seconds) : ""},
            {"par", level.par ? decimal_text(*level.par) : ""},
            {"par-moves", level.par_moves ? std::to_string(*level.par_moves) : ""},
            {"need", level.need == Need{} ? "" : flow_text(fields_of(level.need))},
            {"goal", level.aim == Aim::granary ? "" : keyword(level.aim)},
            {"night", level.night ? "true" : ""},
            {"hint", text_of(level.hint)},
            {"map", level.recipe ? "" : "|\n" + map_text(level.map)},
            {"objects", objects_text(level.objects)},
            {"generate", level.recipe ? flow_text(fields_of(*level.recipe)) : ""},
            {"proof", optional_text(level.proof)},
            {"grain-proof", optional_text(level.grain_proof)},
            {"runs", runs}};
}

std::string entry_text(const FieldText& field, const LineStyle& style) {
    std::string text;
    for (const std::string_view line : split_lines(field.value)) {
        if (text.empty()) {
            const std::size_t key_column = std::max(style.row_indent, kIndentStep) - kIndentStep;
            text = key_text(field.name, std::string(style.line_end).append(key_column, ' '));
            text.append(line.empty() ? ":" : ": ").append(line).append(style.comment);
        } else {
            text.append(style.row_indent, ' ').append(line);
        }
        text += style.line_end;
    }
    return text;
}

}  // namespace granary
