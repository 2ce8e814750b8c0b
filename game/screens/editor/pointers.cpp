#include "game/screens/editor/pointers.hpp"

namespace granary {

void Pointers::note_done(Step done) {
    if (done < step_) return;
    step_ = static_cast<Step>(static_cast<int>(done) + 1);
    if (step_ == Step::over) recent_.note({});
}

void Pointers::layout(GameScreen& editor, Rect room) {
    constexpr std::array texts{"pointer.draw", "pointer.test", "pointer.share"};
    constexpr double width = 370;
    constexpr double height = 74;
    card_ = {};
    if (step_ == Step::over || room == Rect{}) return;
    room = room.cut_top(height);
    card_ = step_ == Step::test ? room.cut_right(std::min(width, room.w)) : room.cut_left(std::min(width, room.w));
    Rect face = face_of(card_).inset(kGapSmall, kGapTight);
    const double side = editor.target(kCompactHeight);
    editor.button("no-pointers", face.cut_right(side, kGapSmall).centred(side, side),
                  {editor.say("pointer.close"), "icon-cross", kIconButton}, [this] { note_done(Step::share); });
    editor.paragraph(editor.say(texts[static_cast<std::size_t>(step_)]), face, {kTextNote, palette::kInk});
}

void Pointers::draw(const Canvas& canvas, GameScreen& editor) const {
    constexpr std::array targets{"tile-wall", "test", "share"};
    if (card_ == Rect{}) return;
    draw_panel(canvas, card_, palette::kSky, palette::kRiver);
    const bool is_in_drawer = step_ == Step::draw && editor.is_phone();
    if (const Widget* const target =
            editor.form().find(is_in_drawer ? "tiles" : targets[static_cast<std::size_t>(step_)]))
        canvas.rounded(target->rect.inset(-kGapTight), kRadius + kGapTight, palette::kSky);
}

}  // namespace granary
