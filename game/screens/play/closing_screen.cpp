#include "game/screens/play/closing_screen.hpp"

#include <cmath>

#include "game/screens/play/standing.hpp"
#include "game/view/countryside.hpp"

namespace granary {

ClosingScreen::ClosingScreen(Game& game, const Session& session)
    : GameScreen(game), pack_name_(game.pack_name(*session.file)) {
    if (session.mode == Session::Mode::run) {
        total_ = session.total;
        remark_ = say("closing.best-run", {{"total", game.progress.best_run(session.file->id())}});
    } else {
        const Standing standing(game.progress, *session.file);
        total_ = standing.total();
        remark_ = say("levels.won", {{"won", standing.won_count()}, {"all", session.pack->levels.size()}});
    }
    form().focus("closing.done");
}

void ClosingScreen::layout(const Canvas& canvas) {
    panel_ = Rect::around({canvas.bounds().w * 0.29, canvas.bounds().h * 0.58}, 460, 360);
    button("closing.done", face_of(panel_).inset(50, 22).cut_bottom(58), "icon-home", [this] { close(); }, kMenuButton);
}

void ClosingScreen::draw(const Canvas& canvas, double blend) {
    const double seconds = (ticks_ + blend) / rules::kTicksPerSecond;
    draw_countryside(canvas, seconds);
    draw_logo_text(canvas, say("closing.title"), {panel_.centre().x, panel_.y - 84}, 84);
    const Point feet{canvas.bounds().w * 0.7, canvas.bounds().h * 0.9};
    canvas.rounded(Rect::around(feet, 170, 24), 24, palette::kInk.faded(0.2));
    canvas.sprite(ticks_ / 16 % 2 == 0 ? "mouse-cheer-1" : "mouse-cheer-2",
                  Rect::around(feet - Point{0, 112 + (26 * std::abs(std::sin(seconds * 5.9)))}, 270, 270));

    draw_panel(canvas, panel_);
    Rect inside = face_of(panel_).inset(24);
    engine::draw_fitted(canvas, pack_name_, inside.cut_top(44, 12), heading_text(Align::centre));
    engine::draw_fitted(canvas, say("closing.total"), inside.cut_top(28), {21, palette::kBark, Align::centre});
    engine::draw_fitted(canvas, game().strings.grouped(std::to_string(total_)), inside.cut_top(90),
                        {72, palette::kBarn, Align::centre});
    engine::draw_fitted(canvas, remark_, inside.cut_top(30), body_text(Align::centre));
    draw_form(canvas, form());
}

bool ClosingScreen::handle(const InputEvent& event) {
    if (event.is_press(SDLK_ESCAPE)) close();
    return event.is_press(SDLK_ESCAPE);
}

}  // namespace granary
