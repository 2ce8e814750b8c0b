#include "game/screens/title_screen.hpp"

#include "game/campaign/scorecard.hpp"
#include "game/screens/dialog.hpp"
#include "game/screens/editor/opening.hpp"
#include "game/screens/level_select.hpp"
#include "game/screens/packs/packs_screen.hpp"
#include "game/screens/packs/receiving.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/screens/quick_maze.hpp"
#include "game/screens/records_screen.hpp"
#include "game/screens/settings/settings_screen.hpp"
#include "game/view/countryside.hpp"
#include "game/view/key_hints.hpp"

namespace granary {

TitleScreen::TitleScreen(Game& game) : GameScreen(game) {
    look_up_progress();
    form().focus("title.play");
}

void TitleScreen::resume() { look_up_progress(); }

bool TitleScreen::work() {
    if (&game().screens.top() == this) game().audio.play_music(keyword(Theme::hedge));
    if (&game().screens.top() == this && !game().just_installed.empty()) game().screens.push<PacksScreen>(game());
    return false;
}

void TitleScreen::look_up_progress() { next_level_ = Scorecard(game().progress, *game().campaign).next_level(); }

void TitleScreen::layout(const Canvas& canvas) {
    column_ = Rect::around({std::max(280.0, canvas.bounds().w * 0.258), canvas.bounds().centre().y}, 310, 720);
    Rect rest = column_;
    rest.cut_top(294);
    Game& shared = game();
    const auto entry = [&](const char* key, const char* icon, Action action) -> Widget& {
        return button(key, rest.cut_top(53, 8), icon, std::move(action), kMenuButton);
    };
    Widget& play = entry("title.play", "icon-play", [&shared, level = next_level_] {
        shared.screens.push<PlayScreen>(shared, Session::of_pack(shared.campaign, level));
    });
    if (next_level_ > 0) play.text = say("title.continue", {{"number", next_level_ + 1}});
    entry("title.levels", "icon-map", [&shared] { shared.screens.push<LevelSelect>(shared, shared.campaign); });
    entry("title.classic", "icon-trophy",
          [&shared] { shared.screens.push<PlayScreen>(shared, Session::of_pack(shared.classic, 0)); });
    entry("title.quick", "icon-dice", [&shared] { open_quick_maze(shared); });
    entry("title.editor", "icon-pencil", [&shared] { open_editor(shared, Draft::blank()); });
    entry("title.packs", "icon-pack", [&shared] { shared.screens.push<PacksScreen>(shared); });
    Rect corner = Rect(canvas.bounds()).inset(14).cut_top(40).cut_right(472);
    button("records.title", corner.cut_left(122, 6), "icon-medal",
           [&shared] { shared.screens.push<RecordsScreen>(shared); });
    button("settings.title", corner.cut_left(124, 6), "icon-gear",
           [&shared] { shared.screens.push<SettingsScreen>(shared); });
    button("title.other-language", corner.cut_left(116, 6), "icon-globe", [&shared] {
        shared.change_settings([&](Settings& settings) {
            settings.language = shared.strings.language() == keyword(Language::zh) ? Language::en : Language::zh;
        });
    });
    button("title.quit", corner, "icon-exit", [this] { close(); });
}

void TitleScreen::draw(const Canvas& canvas, double blend) {
    const double seconds = is_animating() ? (ticks_ + blend) / rules::kTicksPerSecond : 0;
    draw_countryside(canvas, seconds);
    draw_title_cast(canvas, seconds);
    const double x = column_.centre().x;
    draw_logo_text(canvas, say("title.name"), {x, column_.y + 112}, 156);
    const Rect ribbon = Rect::around({x, column_.y + 250}, 432, 64);
    canvas.sprite("ribbon", ribbon);
    engine::draw_fitted(canvas, say("title.motto"), Rect::around({x, ribbon.y + 24}, 330, 30),
                        {20, palette::kCream, Align::centre});
    draw_form(canvas, form());
    draw_key_hints(canvas, translated({{"key.enter", "key.select"}, {"F11", "key.full-screen"}}),
                   {x, column_.bottom() - 30});
}

bool TitleScreen::handle(const InputEvent& event) {
    if (event.is_shortcut(SDLK_v) && !event.repeat) receive_clipboard(game());
    if (event.is_press(SDLK_ESCAPE)) ask_to_quit();
    return event.is_press(SDLK_ESCAPE);
}

void TitleScreen::ask_to_quit() {
    ask(game(), "title.quit-question", "",
        {{"title.quit", "icon-exit", [this] { close(); }}, {"dialog.cancel", "icon-back", {}, SDLK_ESCAPE}});
}

}  // namespace granary
