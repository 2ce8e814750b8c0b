// Run by a build with tests: rewrites the parts of the pack schema that follow from the tables of tiles and properties.

#include <nlohmann/json.hpp>

#include <iostream>

#include "game/files/disk.hpp"
#include "game/files/object_reader.hpp"
#include "game/level/farm_looks.hpp"
#include "game/level/limits.hpp"

namespace granary {
namespace {

using Json = nlohmann::ordered_json;

Json reference(const std::string& name) { return {{"$ref", "#/definitions/" + name}}; }

/// The list serves a text editor's completion, and the pattern lets the words be in any case.
Json one_of(const std::vector<std::string>& words) {
    std::string pattern;
    for (const std::string& word : words) {
        pattern += pattern.empty() ? "^(" : "|";
        for (const char c : word)
            pattern +=
                c >= 'a' && c <= 'z' ? std::string{'[', c, static_cast<char>(c - 'a' + 'A'), ']'} : std::string{c};
    }
    return {{"anyOf", {{{"enum", words}}, {{"type", "string"}, {"pattern", pattern + ")$"}}}}};
}

template <class Choice>
Json choice_schema(Choice type) {
    const auto words = keywords(type);
    return one_of({words.begin(), words.end()});
}

Json is_null(const std::string& field) { return {{"properties", {{field, {{"type", "null"}}}}}}; }

Json or_null(Json schema) {
    if (!schema.contains("anyOf")) schema = {{"anyOf", Json::array({schema})}};
    schema["anyOf"].push_back({{"type", "null"}});
    return schema;
}

struct ValueSchema {
    View view;

    Json operator()(Direction /*type*/) const {
        std::vector<std::string> words;
        for (const Direction direction : facings_in(view)) words.push_back(keyword(direction));
        return or_null(one_of(words));
    }
    Json operator()(const Text& /*type*/) const { return reference("text"); }
    Json operator()(Cell /*type*/) const { return or_null(reference("place")); }
    Json operator()(int /*type*/) const {
        return or_null({{"anyOf",
                         {{{"type", "integer"}, {"minimum", 1}, {"maximum", limits::kSide}},
                          {{"type", "string"}, {"pattern", "^0*[1-9]\\d{0,3}$"}}}}});
    }
    Json operator()(Decimal /*type*/) const { return reference("level/properties/par"); }
    Json operator()(Tile /*type*/) const {
        std::vector<std::string> names(kBoxContents.size());
        std::transform(kBoxContents.begin(), kBoxContents.end(), names.begin(), name_of);
        return or_null(one_of(names));
    }
    Json operator()(Decor type) const { return or_null(choice_schema(type)); }
};

Json object_schema(View view) {
    Json schema{{"type", "object"}, {"required", {"at", "kind"}}, {"additionalProperties", false}};
    Json& fields = schema["properties"];
    fields["at"] = reference("place");
    const auto kinds_where = [view](const auto& holds) {
        std::vector<std::string> names;
        for (const ObjectKind kind : kinds_in(view)) {
            if (holds(kind)) names.push_back(name_of(kind));
        }
        return one_of(names);
    };
    fields["kind"] = kinds_where([](ObjectKind /*kind*/) { return true; });
    for (const PropertyInfo& row : kProperties)
        fields[std::string(row.name)] = std::visit(ValueSchema{view}, row.blank());
    for (const PropertyInfo& row : kProperties) {
        const std::string name(row.name);
        Json fitting;
        fitting["properties"]["kind"] = kinds_where(row.applies_to);
        schema["dependencies"][name]["anyOf"] = Json::array({fitting, is_null(name)});
    }
    return schema;
}

template <class IsAllowed>
Json rows_schema(const IsAllowed& is_allowed) {
    std::string characters;
    for (const TileInfo& row : kTiles) {
        const auto character = static_cast<char>(row.tile);
        if (is_allowed(row))
            characters +=
                std::string(std::string_view("\\[]").find(character) == std::string_view::npos ? "" : "\\") + character;
    }
    return {{"pattern", "^[" + characters + " \\r\\n]*$"}};
}

void refresh(const Path& path) {
    const std::string before = read_file(path);
    Json schema = Json::parse(before);
    Json& definitions = schema["definitions"];
    for (const View view : {View::maze, View::side}) {
        definitions[keyword(view) + "-rows"] = rows_schema([view](const TileInfo& row) { return row.in_view(view); });
        definitions[keyword(view) + "-object"] = object_schema(view);
    }
    definitions["story-picture"] = choice_schema(StoryPicture{});
    definitions["landmark"] = choice_schema(Landmark{});
    definitions["landform"] = choice_schema(Landform{});
    definitions["format-1-rows"] = rows_schema([](const TileInfo& row) { return row.format == kFormat1; });
    definitions["format-1-side-rows"] =
        rows_schema([](const TileInfo& row) { return row.format_in(View::side) == kFormat1; });
    if (const std::string after = schema.dump(2) + "\n"; after != before) write_file(path, after);
}

}  // namespace

}  // namespace granary

int main() {
    try {
        granary::refresh(GRANARY_SOURCE "/data/pack.schema.json");
    } catch (const std::exception& error) {
        std::cerr << "the schema can't be refreshed: " << error.what() << '\n';
        return 1;
    }
}
