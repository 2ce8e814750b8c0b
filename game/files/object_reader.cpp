#include "game/files/object_reader.hpp"

#include "game/files/fields.hpp"
#include "game/files/values.hpp"
#include "game/level/limit_messages.hpp"
#include "game/level/limits.hpp"

namespace granary {
namespace {

/// Nothing for a property that is absent or wrong.
struct PropertyReader {
    const Fields& fields;
    std::string_view name;
    View view;

    std::optional<PropertyValue> operator()(Direction /*type*/) const {
        return fields.read(name, [this](std::string_view text) {
            const std::vector<Direction> facings = facings_in(view);
            const auto facing = parse_keyword<Direction>(trim(text));
            if (facing && std::find(facings.begin(), facings.end(), *facing) != facings.end()) return *facing;
            std::vector<std::string> choices(facings.size());
            std::transform(facings.begin(), facings.end(), choices.begin(), keyword<Direction>);
            throw no_such_choice(text, choices);
        });
    }

    std::optional<PropertyValue> operator()(const Text& /*type*/) const {
        Text text = fields.text(name);
        return text.empty() ? std::nullopt : std::optional(std::move(text));
    }

    // A copied lift may end outside the part that was copied, so it is the stage that asks for a place on the map.
    std::optional<PropertyValue> operator()(Cell /*type*/) const { return fields.cell(name, read_any_cell); }
    std::optional<PropertyValue> operator()(int /*type*/) const { return fields.read(name, read_width); }
    std::optional<PropertyValue> operator()(Decimal /*type*/) const { return fields.read(name, read_lift_seconds); }
    std::optional<PropertyValue> operator()(Decor /*type*/) const { return fields.read(name, read_choice<Decor>); }

    std::optional<PropertyValue> operator()(Tile /*type*/) const {
        return fields.read(name, [](std::string_view text) {
            std::vector<std::string> choices;
            for (const Tile content : kBoxContents) {
                if (kind_named(trim(text)) == ObjectKind(content)) return content;
                choices.push_back(name_of(content));
            }
            throw no_such_choice(text, choices);
        });
    }
};

ObjectKind read_kind(std::string_view text, View view) {
    const auto kind = kind_named(trim(text));
    if (kind && is_in_view(*kind, view)) return *kind;
    std::vector<std::string> choices;
    for (const ObjectKind known : kinds_in(view)) choices.push_back(name_of(known));
    throw no_such_choice(text, choices);
}

std::optional<Object> read_object(const YamlNode& node, View view, const Area& extent, const SourceText& source,
                                  Findings& findings) {
    const Fields fields(node, object_fields(), source, findings);
    if (fields.find("at") == nullptr || fields.find("kind") == nullptr) {
        findings.error(node.start, {"object.incomplete"});
        return std::nullopt;
    }
    const auto at = fields.cell("at", read_cell);
    const auto kind = fields.read("kind", [view](std::string_view text) { return read_kind(text, view); });
    if (at && !extent.contains(*at)) {
        findings.error(fields.find("at")->start,
                       {"object.outside", {{"width", extent.width()}, {"height", extent.height()}}});
    }
    if (!at || !kind || !extent.contains(*at)) return std::nullopt;

    Object object{*at, *kind};
    for (const PropertyInfo& row : kProperties) {
        if (fields.find(row.name) == nullptr) continue;
        if (!row.applies_to(*kind)) {
            findings.error(fields.key_of(row.name)->start,
                           {"object.wrong-property", {{"kind", name_of(*kind)}, {"field", row.name}}});
        } else if (auto value = std::visit(PropertyReader{fields, row.name, view}, row.blank())) {
            object.properties.emplace(row.property, std::move(*value));
        }
    }
    return object;
}

}  // namespace

std::vector<std::string_view> object_fields() {
    std::vector<std::string_view> names{"at", "kind"};
    for (const PropertyInfo& row : kProperties) names.push_back(row.name);
    return names;
}

Objects read_objects(const YamlNode& list, View view, const Area& extent, const SourceText& source,
                     Findings& findings) {
    if (list.kind != YamlNode::Kind::list) {
        findings.error(list.start, {"object.not-a-list"});
        return {};
    }
    if (list.children.size() > limits::kObjects) {
        findings.error(list.children[limits::kObjects].start, too_many_objects());
        return {};
    }
    Objects objects;
    for (std::size_t item = 0; item < list.children.size(); ++item) {
        if (auto object = read_object(list.children[item], view, extent, source, findings)) {
            object->origin.item = item;
            objects.push_back(std::move(*object));
        }
    }
    return objects;
}

}  // namespace granary
