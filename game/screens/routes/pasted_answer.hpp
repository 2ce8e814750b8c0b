#pragma once

#include "game/files/strings.hpp"
#include "game/solver/steps/marking.hpp"
#include "game/view/palette.hpp"

namespace granary {

/// Someone's answer, followed through the maze on show.
class PastedAnswer {
public:
    /// Throws a BadFile for a text that is no answer.
    PastedAnswer(SharedStage stage, const std::string& text, Notation notation, const Strings& strings);

    /// Follows it again, with its places read in another way.
    void read_in(Notation notation);
    std::string verdict(const Strings& strings) const;
    /// Its way, and a cross on its first wrong step. The canvas is in pixels.
    void draw(const Canvas& pixels, const Camera& camera) const;

private:
    SharedStage stage_;
    Answer answer_;
    Notation notation_;
    Mark mark_;
    std::vector<Cell> cells_;
};

}  // namespace granary
