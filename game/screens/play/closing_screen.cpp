#include "game/screens/play/closing_screen.hpp"

#include <cmath>

#include "game/campaign/scorecard.hpp"
#include "game/view/countryside.hpp"

namespace granary {

ClosingScreen::ClosingScreen(Game& game, const Session& session)
    : GameScreen(game), pack_name_(game.pack_name(*session.file)) {
    if (session.mode == Session::Mode::run) {
        const std::vector<Run> runs = game.progress.runs(session.file->id());
        total_ = session.run.total;
        remark_ = session.is_run_assisted || runs.empty() ? say("result.assisted")
                                                          : say("closing.best-run", {{"total", runs.front().total}});
    } else {
        const Scorecard::Totals totals = Scorecard(game.progress, *session.file).totals();
        total_ = totals.score;
        remark_ = say("closing.standing", {{"won", totals.won},
                                           {"all", totals.levels},
                                           {"medals", totals.medals},
                                           {"offered", totals.medals_offered}});
    }
    if (game.is_campaign(*session.file)) story_ = say("closing.story");
    game.audio.play_music(keyword(Theme::wheat));
    form().focus("closing.done");
}

void ClosingScreen::layout(const Canvas& canvas) {
    panel_ = Rect::around({canvas.bounds().w * 0.29, canvas.bounds().h * 0.58}, 460, story_.empty() ? 360 : 440);
    button("closing.done", face_of(panel_).inset(50, 22).cut_bottom(58), "icon-home", [this] { close(); }, kMenuButton);
}

void ClosingScreen::draw(const Canvas& canvas, double blend) {
    const double seconds = canvas.comfort().reduced_motion ? 0 : (ticks_ + blend) / rules::kTicksPerSecond;
    draw_countryside(canvas, seconds);
    for (int i = 0; i < 36; ++i) {  // a shower of grain
        const double fallen = std::fmod((seconds * (0.1 + (i % 5 * 0.02))) + (i * 0.37), 1.1) - 0.05;
        const Point place{(canvas.bounds().w * (i * 29 % 36) / 35) + (20 * std::sin(seconds + i)),
                          canvas.bounds().h * fallen};
        canvas.sprite(i % 3 == 0 ? "sparkle" : "seed", Rect::around(place, 40, 40));
    }
    draw_logo_text(canvas, say("closing.title"), {panel_.centre().x, panel_.y - 84}, 84);
    const Point feet{canvas.bounds().w * 0.7, canvas.bounds().h * 0.9};
    canvas.rounded(Rect::around(feet, 170, 24), 24, palette::kInk.faded(0.2));
    canvas.sprite(std::fmod(seconds, 0.53) < 0.27 ? "mouse-cheer-1" : "mouse-cheer-2",
                  Rect::around(feet - Point{0, 112 + (26 * std::abs(std::sin(seconds * 5.9)))}, 270, 270));

    draw_panel(canvas, panel_);
    Rect inside = face_of(panel_).inset(24);
    engine::draw_fitted(canvas, pack_name_, inside.cut_top(44, 12), heading_text(Align::centre));
    if (!story_.empty()) engine::draw_wrapped(canvas, story_, inside.cut_top(80), {19, palette::kInk, Align::centre});
    engine::draw_fitted(canvas, say("closing.total"), inside.cut_top(28), {21, palette::kBark, Align::centre});
    engine::draw_fitted(canvas, game().strings.grouped(std::to_string(total_)), inside.cut_top(90),
                        {72, palette::kBarn, Align::centre});
    engine::draw_fitted(canvas, remark_, inside.cut_top(30), body_text(Align::centre));
    draw_form(canvas, form());
}

}  // namespace granary
