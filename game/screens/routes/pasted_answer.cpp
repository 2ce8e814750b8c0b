#include "game/screens/routes/pasted_answer.hpp"

#include "game/classroom/mark_text.hpp"
#include "game/files/answer_reader.hpp"
#include "game/view/route_line.hpp"

namespace granary {

PastedAnswer::PastedAnswer(SharedStage stage, const std::string& text, Notation notation, const Strings& strings)
    : stage_(std::move(stage)), answer_(read_answer(SourceText(text), strings("packs.pasted"))) {
    read_in(notation);
}

void PastedAnswer::read_in(Notation notation) {
    notation_ = notation;
    mark_ = mark_answer(stage_, answer_, notation);
    cells_ = {stage_->start};
    for (const Cell cell : mark_.trail) {
        if (stage_->landing(cell) != cell) cells_.push_back(stage_->landing(cell));
        cells_.push_back(cell);
    }
}

std::string PastedAnswer::verdict(const Strings& strings) const { return mark_text(mark_, notation_, strings); }

void PastedAnswer::draw(const Canvas& pixels, const Camera& camera) const {
    constexpr double least_side = 20;
    draw_route_line(pixels, camera, cells_, kRunLine);
    if (!mark_.fault) return;
    const double side = std::max(least_side, camera.tile);
    const Point centre = camera.rect_of(stage_->map.area().nearest(mark_.fault->to)).centre();
    pixels.disc(centre, side / 2, palette::kCream);
    pixels.sprite("icon-cross", Rect::around(centre, side, side));
}

}  // namespace granary
