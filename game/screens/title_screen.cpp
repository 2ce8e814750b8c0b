#include "game/screens/title_screen.hpp"

#include "engine/platform/system.hpp"
#include "game/campaign/scorecard.hpp"
#include "game/screens/daily_screen.hpp"
#include "game/screens/dialog.hpp"
#include "game/screens/editor/opening.hpp"
#include "game/screens/journey/farm_screen.hpp"
#include "game/screens/packs/packs_screen.hpp"
#include "game/screens/packs/receiving.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/screens/quick_maze.hpp"
#include "game/screens/records_screen.hpp"
#include "game/screens/settings/settings_screen.hpp"
#include "game/view/countryside.hpp"

namespace granary {

TitleScreen::TitleScreen(Game& game) : GameScreen(game) {
    look_up_progress();
    form().focus("play");
}

void TitleScreen::resume() { look_up_progress(); }

bool TitleScreen::work() {
    if (&game().screens.top() == this) game().audio.play_music(keyword(Theme::hedge));
    if (&game().screens.top() == this && !game().just_installed.empty()) game().screens.push<PacksScreen>(game());
    return false;
}

void TitleScreen::look_up_progress() { next_level_ = Scorecard(game().progress, *game().campaign).next_level(); }

void TitleScreen::layout(const Canvas& canvas) {
    struct Column {
        double width;
        double logo_height;
        double play_height;
    };
    constexpr std::array columns{Column{480, 224, 76}, Column{480, 136, 0}, Column{452, 200, 88}};  // by ScreenShape
    constexpr double column_share = 0.258;  // of the window's width, to its middle
    constexpr double least_left = 30;
    constexpr double least_column_middle = 280;
    constexpr Point ribbon_size{432, 64};
    constexpr Point motto_size{330, 30};
    constexpr double entry_height = 54;
    constexpr double play_width = 340;
    constexpr double hints_height = 60;
    const Column& look = columns[static_cast<std::size_t>(game().shape)];
    Point middle = canvas.bounds().centre();
    if (!is_upright())
        middle.x = std::max({least_column_middle, least_left + (look.width / 2), canvas.bounds().w * column_share});
    Rect column = Rect::around(middle, look.width, is_phone() ? canvas.bounds().h : kLeastScreen.y);
    if (is_upright()) column.cut_top(kTouchTarget, kGapLarge);
    logo_ = column.cut_top(look.logo_height, -kWellPadding);
    ribbon_ = column.cut_top(ribbon_size.y, kGap).centred(ribbon_size);
    caption(say("title.motto"), ribbon_.centred(motto_size).moved({0, -kGapSmall}),
            {kTextBody, palette::kCream, Align::centre});
    hints_ = column.cut_bottom(hints_height).centre();
    if (!is_phone()) column.cut_top(kGapWide);
    const Rect play = column.cut_top(target(look.play_height), is_sideways() ? kWellPadding : kGapLarge);
    lay_out_menu(is_phone() ? play : play.centred(play_width, play.h),
                 {{column, target(entry_height), is_phone() ? kWellPadding : kGapSmall}, 2, kGapWide});
    lay_out_corner(canvas.bounds().inset(kGap).cut_top(target(kControlHeight - 2)));
}

void TitleScreen::lay_out_menu(const Rect& first, Grid rows) {
    Game& shared = game();
    const auto entry = [&](const char* id, std::string text, const char* icon, Action action) {
        button(id, rows.next(), {std::move(text), icon, kMenuButton}, std::move(action));
    };
    const std::string label = shared.campaign->journey.label_of(next_level_);
    button("play", first,
           {say(next_level_ > 0 ? "title.continue" : "title.play", {{"number", label}}), "icon-play", kMenuButton},
           [&shared] { shared.screens.push<FarmScreen>(shared, shared.campaign).play_chosen(); });
    entry("levels", say("title.levels"), "icon-map",
          [&shared] { shared.screens.push<FarmScreen>(shared, shared.campaign); });
    entry("daily", say("daily.title"), "icon-clock", [&shared] { open_daily_run(shared, today()); });
    entry("classic", say("title.classic"), "icon-trophy",
          [&shared] { shared.screens.push<PlayScreen>(shared, Session::of_pack(shared.classic, 0)); });
    entry("quick", say("title.quick"), "icon-dice", [&shared] { open_quick_maze(shared); });
    entry("editor", say("title.editor"), "icon-pencil", [&shared] { reopen_editor(shared); });
    entry("packs", say("title.packs"), "icon-pack", [&shared] { shared.screens.push<PacksScreen>(shared); });
}

void TitleScreen::lay_out_corner(Rect bar) {
    constexpr double width = 122;
    constexpr double quit_width = 92;
    constexpr std::size_t before_quit = 3;
    Game& shared = game();
    const bool can_quit = !engine::host().is_browser;
    const Rect quit = can_quit ? bar.cut_right(quit_width, kGapTight) : Rect{};
    Columns places(is_upright() ? bar : bar.cut_right(before_quit * (width + kGapTight)), before_quit, kGapTight);
    button("records", places.next(), {say("records.title"), "icon-medal"},
           [&shared] { shared.screens.push<RecordsScreen>(shared); });
    button("settings", places.next(), {say("settings.title"), "icon-gear"},
           [&shared] { shared.screens.push<SettingsScreen>(shared); });
    button("other-language", places.next(), {say("title.other-language"), "icon-globe"}, [&shared] {
        shared.choose_language(shared.strings.language() == keyword(Language::zh) ? Language::en : Language::zh);
    });
    if (can_quit) button("quit", quit, {say("title.quit"), "icon-exit"}, [this] { close(); });
}

void TitleScreen::draw(const Canvas& canvas, double blend) {
    constexpr double logo_share = 156.0 / 224;
    constexpr double widest_logo = 124;  // on an upright phone
    const double seconds = is_animating() ? (ticks_ + blend) / rules::kTicksPerSecond : 0;
    draw_countryside(canvas, seconds);
    draw_title_cast(canvas, seconds);
    draw_logo_text(canvas, say("title.name"), logo_.centre(), is_upright() ? widest_logo : logo_.h * logo_share);
    canvas.sprite("ribbon", ribbon_);
    draw_form(canvas, form());
    if (shows_keys())
        draw_key_hints(canvas, translated({{"key.enter", "key.select"}, {"F11", "key.full-screen"}}), hints_);
}

bool TitleScreen::handle(const InputEvent& event) {
    if (event.is_shortcut(SDLK_v) && !event.repeat) receive_clipboard(game());
    if (event.is_press(SDLK_ESCAPE) && !engine::host().is_browser) ask_to_quit();
    return event.is_press(SDLK_ESCAPE);
}

void TitleScreen::ask_to_quit() {
    ask(game(), {"title.quit-question"}, "",
        {{"quit", {"title.quit"}, "icon-exit", [this] { close(); }}, cancel_choice()});
}

}  // namespace granary
