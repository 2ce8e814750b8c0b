#pragma once

#include "game/screens/editor/object_controls.hpp"

namespace granary {

/// The properties of whatever stands in a cell.
class ObjectDialog : public Sheet {
public:
    ObjectDialog(Game& game, Document& document, Cell cell);

    const char* name() const override { return "properties"; }
    void layout(const Canvas& canvas) override;

private:
    Document& document_;
    Cell cell_;
};

}  // namespace granary
