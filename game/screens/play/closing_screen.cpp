#include "game/screens/play/closing_screen.hpp"

#include "game/campaign/scorecard.hpp"
#include "game/level/rules.hpp"
#include "game/view/countryside.hpp"

namespace granary {

Ending ending_of_pack(const Game& game, const PackFile& file) {
    const Scorecard::Totals totals = Scorecard(game.progress, file).totals();
    return {game.pack_name(file), totals.score,
            game.strings("closing.standing", {{"won", totals.won},
                                              {"all", totals.levels},
                                              {"medals", totals.medals},
                                              {"offered", totals.medals_offered}})};
}

ClosingScreen::ClosingScreen(Game& game, Ending ending) : GameScreen(game), ending_(std::move(ending)) {
    game.audio.play_music(keyword(Theme::wheat));
    form().focus("done");
}

void ClosingScreen::layout(const Canvas& canvas) {
    // As shares of the window, by ScreenShape.
    constexpr std::array centres{Point{0.29, 0.58}, Point{0.29, 0.5}, Point{0.5, 0.42}};
    const Point centre = centres[static_cast<std::size_t>(game().shape)];
    constexpr Point size{460, 360};
    constexpr Point button_size{354, 58};
    constexpr double total_height = 90;
    constexpr TextStyle total_text{72, palette::kBarn, Align::centre};
    panel_ = Rect::around({canvas.bounds().w * centre.x, canvas.bounds().h * centre.y}, size.x, size.y);
    Rect inside = face_of(panel_).inset(kGapLarge);
    button("done", inside.cut_bottom(button_size.y).centred(button_size),
           {say("closing.done"), "icon-home", kMenuButton}, [this] { close(); });
    caption(ending_.pack_name, inside.cut_top(kHeadingHeight, kGap), heading_text(Align::centre));
    caption(say("closing.total"), inside.cut_top(kLeadHeight), {kTextLead, palette::kBark, Align::centre});
    caption(game().strings.grouped(std::to_string(ending_.total)), inside.cut_top(total_height), total_text);
    caption(ending_.remark, inside.cut_top(kLeadHeight), body_text(Align::centre));
}

void ClosingScreen::draw(const Canvas& canvas, double blend) {
    constexpr double logo_size = 84;
    constexpr double phone_logo_size = 64;
    const double seconds = canvas.comfort().reduced_motion ? 0 : (ticks_ + blend) / rules::kTicksPerSecond;
    draw_countryside(canvas, seconds);
    draw_celebration(canvas, seconds);
    const Point beside{(panel_.right() + canvas.bounds().w) / 2, logo_size};
    draw_logo_text(canvas, say("closing.title"),
                   is_sideways() ? beside : Point{panel_.centre().x, panel_.y - logo_size},
                   is_phone() ? phone_logo_size : logo_size);
    draw_panel(canvas, panel_);
    draw_form(canvas, form());
}

}  // namespace granary
