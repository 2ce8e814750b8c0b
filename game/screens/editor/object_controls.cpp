#include "game/screens/editor/object_controls.hpp"

#include "game/files/values.hpp"
#include "game/level/limits.hpp"
#include "game/level/rules.hpp"
#include "game/screens/editor/panels.hpp"
#include "game/screens/editor/texts_dialog.hpp"

namespace granary {
namespace {

struct OwnProperty {
    Object object;
    const PropertyInfo* property;
};

std::vector<OwnProperty> properties_at(const Document& document, Cell cell) {
    std::vector<OwnProperty> found;
    for (const Object& object : document.objects_at(cell)) {
        for (const PropertyInfo& property : kProperties) {
            if (property.applies_to(object.kind)) found.push_back({object, &property});
        }
    }
    return found;
}

/// Has a function for every type of value.
struct PropertyControl {
    GameScreen& screen;
    Document& document;
    LabelledRows& rows;
    const Action& on_enter;
    const Object& object;
    const PropertyInfo& property;

    template <class Value>
    std::optional<Value> given() const {
        return object.get<Value>(property.property);
    }
    std::string id() const { return std::string(property.name); }
    Rect labelled_row() const { return rows.next(screen.say("property." + id())); }

    /// A function that sets the value or, given nothing, removes it.
    auto setter(Topic topic = Topic::none) const {
        return [&edited = document, before = object, own = property.property,
                topic](const std::optional<PropertyValue>& value) {
            Object after = before;
            after.properties.erase(own);
            if (value) after.properties.emplace(own, *value);
            edited.edit_object(topic, after);
        };
    }

    void operator()(Direction /*type*/) const {
        const auto facing = given<Direction>();
        screen.stepper(id(), labelled_row(), screen.say(facing ? "control." + keyword(*facing) : "property.unset"),
                       [set = setter(), facing, view = document.level().view](int step) {
                           std::vector<std::optional<Direction>> choices{std::nullopt};
                           for (const Direction direction : facings_in(view)) choices.emplace_back(direction);
                           set(cycled_among(choices, facing, step));
                       });
    }

    void operator()(const Text& /*type*/) const {
        const std::array places{labelled_row(), rows.next("")};
        add_text_fields(
            screen, id(), places, given<Text>().value_or(Text{}),
            [set = setter(Topic::object_text)](const Text& text) {
                set(text.empty() ? std::nullopt : std::optional<PropertyValue>(text));
            },
            on_enter);
    }

    void operator()(Cell /*type*/) const {
        const Cell place = given<Cell>().value_or(object.at);
        const auto mover = [&](Cell stride) {
            return [set = setter(), area = document.map().area(), place, stride](int step) {
                set(area.nearest(place + Cell{stride.x * step, stride.y * step}));
            };
        };
        screen.stepper(id(), labelled_row(), "x " + std::to_string(place.x), mover({1, 0}));
        screen.stepper(id() + "-y", rows.next(""), "y " + std::to_string(place.y), mover({0, 1}));
    }

    void operator()(int /*type*/) const {
        const int tiles = LiftPath::of(object).width;
        screen.stepper(id(), labelled_row(), std::to_string(tiles),
                       [set = setter(), tiles, most = document.map().width()](int step) {
                           set(std::clamp(tiles + step, 1, most));
                       });
    }

    /// In half seconds. Below the least, it is automatic again.
    void operator()(Decimal /*type*/) const {
        const auto seconds = given<Decimal>();
        const int halves = 2 * LiftPath::of(object).ticks / rules::kTicksPerSecond;
        screen.stepper(id(), labelled_row(), seconds ? decimal_text(*seconds) : screen.say("property.unset"),
                       [set = setter(), halves](int step) {
                           const Decimal next{std::min(halves + step, 2 * limits::kSeconds) * Decimal::kOne / 2};
                           set(next.millionths > 0 ? std::optional<PropertyValue>(next) : std::nullopt);
                       });
    }

    void operator()(Tile /*type*/) const {
        const Tile content = given<Tile>().value_or(Tile::grain);
        screen.stepper(id(), labelled_row(), screen.say(name_key_of(content)), [set = setter(), content](int step) {
            const Tile next = cycled_among({kBoxContents.begin(), kBoxContents.end()}, content, step);
            set(next == Tile::grain ? std::nullopt : std::optional<PropertyValue>(next));
        });
    }

    void operator()(Decor /*type*/) const {
        const Decor look = given<Decor>().value_or(Decor{});
        screen.stepper(id(), labelled_row(), screen.say("decor." + keyword(look)),
                       [set = setter(), look](int step) { set(cycled(look, step)); });
    }
};

}  // namespace

int property_rows(const Document& document, Cell cell) {
    int rows = 0;
    for (const OwnProperty& own : properties_at(document, cell)) {
        const PropertyValue type = own.property->blank();
        rows += std::holds_alternative<Text>(type) || std::holds_alternative<Cell>(type) ? 2 : 1;
    }
    return rows;
}

std::string property_title(const GameScreen& screen, const Document& document, Cell cell) {
    const std::string name = screen.say(name_key_of(properties_at(document, cell).at(0).object.kind));
    return screen.say("property.title", cell_arguments(cell, {{"name", name}}));
}

void lay_out_properties(GameScreen& screen, Document& document, Cell cell, LabelledRows& rows, const Action& on_enter) {
    for (const OwnProperty& own : properties_at(document, cell))
        std::visit(PropertyControl{screen, document, rows, on_enter, own.object, *own.property}, own.property->blank());
}

std::string first_property_id(const Game& game, const Document& document, Cell cell) {
    const PropertyInfo* const first = properties_at(document, cell).at(0).property;
    const std::string id(first->name);
    return std::holds_alternative<Text>(first->blank()) ? text_field_id(game, id) : id;
}

}  // namespace granary
