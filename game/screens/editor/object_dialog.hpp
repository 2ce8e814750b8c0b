#pragma once

#include "game/editor/document.hpp"
#include "game/screens/game_screen.hpp"

namespace granary {

/// The properties of whatever stands in a cell, with a row for each that the table of properties gives it.
class ObjectDialog : public Sheet {
public:
    ObjectDialog(Game& game, Document& document, Cell cell);

    /// Whether there is anything to show for the cell.
    static bool has_rows(const Document& document, Cell cell);

    const char* name() const override { return "properties"; }
    void layout(const Canvas& canvas) override;

private:
    void add_control(const Object& object, const PropertyInfo& property, const Rect& rect, Direction type);
    void add_control(const Object& object, const PropertyInfo& property, const Rect& rect, const Text& type);
    void add_control(const Object& object, const PropertyInfo& property, const Rect& rect, Cell type);
    void add_control(const Object& object, const PropertyInfo& property, const Rect& rect, int type);
    void add_control(const Object& object, const PropertyInfo& property, const Rect& rect, Decimal type);
    void add_control(const Object& object, const PropertyInfo& property, const Rect& rect, Tile type);
    void set(Object object, Property property, std::optional<PropertyValue> value, Topic topic);

    Document& document_;
    Cell cell_;
};

}  // namespace granary
