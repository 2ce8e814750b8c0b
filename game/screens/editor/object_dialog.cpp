#include "game/screens/editor/object_dialog.hpp"

#include "game/files/values.hpp"
#include "game/level/limits.hpp"
#include "game/level/rules.hpp"
#include "game/screens/editor/panels.hpp"
#include "game/screens/editor/texts_dialog.hpp"

namespace granary {
namespace {

struct PropertyRow {
    Object object;
    const PropertyInfo* property;
};

std::vector<PropertyRow> property_rows(const Document& document, Cell cell) {
    std::vector<PropertyRow> rows;
    for (const Object& object : document.objects_at(cell)) {
        for (const PropertyInfo& property : kProperties) {
            if (property.applies_to(object.kind)) rows.push_back({object, &property});
        }
    }
    return rows;
}

}  // namespace

ObjectDialog::ObjectDialog(Game& game, Document& document, Cell cell) : Sheet(game), document_(document), cell_(cell) {
    document.end_topic();
    const PropertyInfo& first = *property_rows(document, cell).at(0).property;
    const bool is_text = std::holds_alternative<Text>(first.blank());
    form().focus(is_text ? text_field_id(game, std::string(first.name)) : std::string(first.name));
}

bool ObjectDialog::has_rows(const Document& document, Cell cell) { return !property_rows(document, cell).empty(); }

void ObjectDialog::set(Object object, Property property, std::optional<PropertyValue> value, Topic topic) {
    object.properties.erase(property);
    if (value) object.properties.emplace(property, std::move(*value));
    document_.edit_object(topic, object);
}

void ObjectDialog::add_control(const Object& object, const PropertyInfo& property, const Rect& rect,
                               Direction /*type*/) {
    const auto facing = object.get<Direction>(property.property);
    stepper(std::string(property.name), rect, say(facing ? "control." + keyword(*facing) : "property.unset"),
            [this, object, &property, facing](int step) {
                std::vector<std::optional<Direction>> choices{std::nullopt};
                for (const Direction direction : facings_in(document_.level().view)) choices.emplace_back(direction);
                set(object, property.property, cycled_among(choices, facing, step), Topic::none);
            });
}

void ObjectDialog::add_control(const Object& object, const PropertyInfo& property, const Rect& rect,
                               const Text& /*type*/) {
    add_text_fields(
        *this, std::string(property.name), rect, object.get<Text>(property.property).value_or(Text{}),
        [this, object, &property](const Text& text) {
            set(object, property.property, text.empty() ? std::nullopt : std::optional(text), Topic::object_text);
        },
        [this] { close(); });
}

void ObjectDialog::add_control(const Object& object, const PropertyInfo& property, const Rect& rect, Cell /*type*/) {
    const Cell place = object.get<Cell>(property.property).value_or(object.at);
    const auto add_axis = [&](int column, const std::string& id, const std::string& text, Cell stride) {
        stepper(id, rect.column(column, 2, kGapSmall), text, [this, object, &property, place, stride](int step) {
            const Cell next = document_.map().area().nearest(place + Cell{stride.x * step, stride.y * step});
            set(object, property.property, next, Topic::none);
        });
    };
    add_axis(0, std::string(property.name), "x " + std::to_string(place.x), {1, 0});
    add_axis(1, std::string(property.name) + "-y", "y " + std::to_string(place.y), {0, 1});
}

void ObjectDialog::add_control(const Object& object, const PropertyInfo& property, const Rect& rect, int /*type*/) {
    const int tiles = LiftPath::of(object).width;
    stepper(std::string(property.name), rect, std::to_string(tiles), [this, object, &property, tiles](int step) {
        set(object, property.property, std::clamp(tiles + step, 1, document_.map().width()), Topic::none);
    });
}

/// In half seconds. Below the least, it is automatic again.
void ObjectDialog::add_control(const Object& object, const PropertyInfo& property, const Rect& rect, Decimal /*type*/) {
    const auto seconds = object.get<Decimal>(property.property);
    const int halves = 2 * LiftPath::of(object).ticks / rules::kTicksPerSecond;
    stepper(std::string(property.name), rect, seconds ? decimal_text(*seconds) : say("property.unset"),
            [this, object, &property, halves](int step) {
                const Decimal next{std::min(halves + step, 2 * limits::kSeconds) * Decimal::kOne / 2};
                set(object, property.property, next.millionths > 0 ? std::optional<PropertyValue>(next) : std::nullopt,
                    Topic::none);
            });
}

void ObjectDialog::add_control(const Object& object, const PropertyInfo& property, const Rect& rect, Tile /*type*/) {
    const Tile content = object.get<Tile>(property.property).value_or(Tile::grain);
    stepper(std::string(property.name), rect, say(name_key_of(content)), [this, object, &property, content](int step) {
        const Tile next = cycled_among({kBoxContents.begin(), kBoxContents.end()}, content, step);
        set(object, property.property, next == Tile::grain ? std::nullopt : std::optional<PropertyValue>(next),
            Topic::none);
    });
}

void ObjectDialog::layout(const Canvas& canvas) {
    constexpr Point empty_size{760, 165};
    constexpr double label_width = 120;
    const std::vector<PropertyRow> rows = property_rows(document_, cell_);
    const double rows_height = static_cast<double>(rows.size()) * (kControlHeight + kGap);
    const std::string title = say("property.title", {{"name", say(name_key_of(rows.at(0).object.kind))},
                                                     {"x", std::to_string(cell_.x)},
                                                     {"y", std::to_string(cell_.y)}});
    Rect body = lay_out_frame(canvas, empty_size + Point{0, rows_height}, title).body;
    const Rect done = body.cut_bottom(target(kButtonHeight)).cut_right(kButtonWidth);
    LabelledRows places(*this, control_rows(body), label_width);
    for (const PropertyRow& row : rows) {
        const bool has_two_lines = is_upright() && std::holds_alternative<Text>(row.property->blank());
        const Rect rect = places.next(say("property." + std::string(row.property->name)),
                                      has_two_lines ? (2 * kTouchTarget) + kGapTight : target(kControlHeight));
        std::visit([&](const auto& type) { add_control(row.object, *row.property, rect, type); },
                   row.property->blank());
    }
    done_button(done);
}

}  // namespace granary
