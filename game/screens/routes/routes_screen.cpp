#include "game/screens/routes/routes_screen.hpp"

#include "engine/media/text_layout.hpp"
#include "engine/platform/clipboard.hpp"
#include "game/screens/routes/search_art.hpp"
#include "game/solver/solve.hpp"
#include "game/view/plan.hpp"
#include "game/view/route_line.hpp"

namespace granary {
namespace {

constexpr std::array kStepsPerSecond{1, 2, 5, 10, 20, 60, 200, 1'000, 10'000, 100'000, 1'000'000};
constexpr std::int64_t kUsualSearchSeconds = 60;
constexpr int kShiftStride = 100;

struct TabWords {
    const char* id;
    const char* name;
    const char* help;
};

constexpr std::array kTabs{TabWords{"depth-first", "search.depth-first", "search.depth-first-help"},
                           TabWords{"breadth-first", "search.breadth-first", "search.breadth-first-help"},
                           TabWords{"a-star", "search.a-star", "search.a-star-help"},
                           TabWords{"shortest", "search.shortest", "search.shortest-help"},
                           TabWords{"every-route", "search.every-route", "search.every-route-help"}};

}  // namespace

RoutesScreen::RoutesScreen(Game& game, SharedStage stage, Theme theme, std::string name)
    : GameScreen(game),
      stage_(std::move(stage)),
      art_{stage_->map, theme, picture_key(stage_->map, theme)},
      name_(std::move(name)),
      shortest_(game.jobs.start([searched = stage_](const Budget& budget) { return shortest_way(*searched, budget); })),
      browser_(stage_, game.jobs),
      tally_(stage_, game.jobs) {
    form().set_menu(false);
    // A larger maze starts faster, so that a search takes well under a minute.
    while (speed_ + 1 < kStepsPerSecond.size() &&
           kStepsPerSecond[speed_] * kUsualSearchSeconds < std::ssize(stage_->map.tiles()))
        ++speed_;
    show(Tab::depth_first);
}

void RoutesScreen::show(Tab tab) {
    tab_ = tab;
    clear();
    is_playing_ = search_.has_value();
}

void RoutesScreen::clear() {
    is_playing_ = false;
    search_.reset();
    if (tab_ <= Tab::a_star) search_.emplace(static_cast<SearchKind>(tab_), stage_->map, stage_->start);
    browser_.go_to_first();
}

bool RoutesScreen::is_finished() const {
    return search_                 ? search_->state() != SteppedSearch::State::searching
           : tab_ == Tab::shortest ? shortest_.is_done()
                                   : browser_.is_at_end();
}

void RoutesScreen::toggle_playing() {
    if (is_finished()) clear();
    is_playing_ = !is_playing_ && !is_finished();
}

void RoutesScreen::advance(int steps) {
    if (tab_ == Tab::every_route && steps != 0) browser_.move(steps);
    for (int step = 0; search_ && step < steps; ++step) search_->step();
    if (search_ && steps > 0) window_.reveal(search_->current());
}

void RoutesScreen::step_by_hand(int steps) {
    is_playing_ = false;
    advance(steps);
}

void RoutesScreen::change_speed(int notches) {
    speed_ = static_cast<std::size_t>(
        std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(speed_) + notches, 0, std::ssize(kStepsPerSecond) - 1));
}

void RoutesScreen::tick() {
    if (!is_playing_) return;
    steps_owed_ += kStepsPerSecond[speed_];
    advance(steps_owed_ / rules::kTicksPerSecond);
    steps_owed_ %= rules::kTicksPerSecond;
    is_playing_ = !is_finished();
}

bool RoutesScreen::work() {
    const bool is_listing = tab_ == Tab::every_route && browser_.work();
    return tally_.work() || is_listing || !shortest_.is_done();
}

const Route* RoutesScreen::route_on_show() const {
    if (tab_ == Tab::every_route) return browser_.route();
    return tab_ == Tab::shortest && shortest_.is_done() && shortest_.result() ? &*shortest_.result() : nullptr;
}

std::string RoutesScreen::status() const {
    if (search_) {
        constexpr std::array keys{"routes.searching", "routes.found", "routes.exhausted"};
        return say(keys[static_cast<std::size_t>(search_->state())],
                   {{"visited", search_->visited()}, {"count", search_->steps_to(search_->current())}});
    }
    const Route* const route = route_on_show();
    if (route == nullptr) return say(is_finished() ? "routes.none" : "check.searching");
    if (tab_ == Tab::shortest) return say("result.shortest", {{"count", route->size()}});
    constexpr std::size_t most_digits = 24;
    const bool has_total = tally_.digits() && tally_.digits()->size() <= most_digits;
    return say(has_total ? "routes.route-of" : "routes.route",
               {{"number", browser_.index() + 1},
                {"all", game().strings.grouped(tally_.digits().value_or(""))},
                {"count", route->size()}});
}

void RoutesScreen::describe(engine::Outline& outline) const { outline.texts = {tally_.text(game().strings)}; }

void RoutesScreen::layout(const Canvas& canvas) {
    constexpr double top_bar_height = 62;
    constexpr double panel_width = 310;
    constexpr double back_width = 140;
    constexpr double upright_panel_height = 420;
    constexpr int upright_columns = 3;
    const double gap = is_phone() ? kGapTight : kGap;
    Rect room = canvas.bounds();
    const double phone_bar_height = ((is_upright() ? 2 : 1) * (kTouchTarget + gap)) + gap;
    top_bar_ = room.cut_top(is_phone() ? phone_bar_height : top_bar_height, gap);
    tally_bar_ = room.cut_bottom(kToolHeight + (is_phone() ? gap : 0), kGap);
    room.cut_right(gap);
    panel_ = is_upright() ? room.cut_bottom(upright_panel_height, kGapTight).moved({2, 0})
                          : room.cut_right(is_sideways() ? (2 * panel_width) - kTouchTarget : panel_width, kGapTight);
    caption(name_, room.cut_top(kLeadHeight), bar_text(Align::centre));
    window_.layout(canvas, room, stage_->map, kGapWide);

    Rect bar = top_bar_.inset(gap, is_phone() ? gap : kGapSmall);
    const Rect back = is_upright() ? Rect{} : bar.cut_left(back_width, kGapWide);
    Grid places({bar, target(bar.h), gap}, is_upright() ? upright_columns : static_cast<int>(kTabs.size()), kGapTight);
    back_button(is_upright() ? places.next() : back);
    for (std::size_t index = 0; index < kTabs.size(); ++index) {
        const auto tab = static_cast<Tab>(index);
        Widget& added = button(kTabs[index].id, places.next(), {say(kTabs[index].name)}, [this, tab] { show(tab); });
        added.selected = tab == tab_;
        added.note = prompt(std::to_string(index + 1));
    }
    lay_out_panel();
    lay_out_tally();
}

void RoutesScreen::lay_out_tally() {
    tally_line_ = tally_bar_.inset(kGap, 2);
    const Rect corner = tally_line_.cut_right(kButtonWidth, kGap).centred(kButtonWidth, target(kControlHeight));
    if (tally_.is_counting()) {
        button("cancel", corner, {say("dialog.cancel"), "icon-cross"}, [this] { tally_.cancel(); });
    } else if (tally_.digits()) {
        button("copy", corner, {say("editor.copy"), "icon-copy"}, [this] {
            engine::set_clipboard_text(*tally_.digits());
            game().toasts.show(say("routes.copied"));
        });
    } else if (tally_.was_cancelled()) {
        button("count-again", corner, {say("routes.count-again"), "icon-retry"}, [this] { tally_.restart(); });
    }
}

void RoutesScreen::lay_out_panel() {
    constexpr double status_height = 54;
    constexpr double keys_height = 38;
    constexpr double help_height = 84;
    constexpr double upright_help_height = 62;
    details_ = face_of(panel_).inset(kGap + 2, kGap);
    const Rect second_column = is_sideways() ? details_.cut_right(details_.w / 2 - kGapLarge, kGap) : Rect{};
    paragraph(status(), details_.cut_top(is_upright() ? kLeadHeight : status_height, kGapTight), body_text());
    if (tab_ != Tab::shortest) lay_out_controls();
    if (shows_keys())
        paragraph(say("routes.keys"), details_.cut_bottom(keys_height, kGapTight), {kTextTiny, palette::kBark});
    paragraph(say(kTabs[static_cast<std::size_t>(tab_)].help),
              details_.cut_top(is_upright() ? upright_help_height : help_height, kGapTight), note_text());
    if (is_sideways()) details_ = second_column;
}

void RoutesScreen::lay_out_controls() {
    constexpr std::size_t tools_of_a_search = 3;
    Columns places(details_.cut_top(kToolHeight, kGapSmall), tools_of_a_search + (search_ ? 0 : 1), kGapTight);
    const auto tool = [&](const char* id, std::string text, const char* icon, Action action) -> Widget& {
        return button(id, places.next(), {std::move(text), icon, kToolButton}, std::move(action));
    };
    tool("play", say(is_playing_ ? "play.pause" : "title.play"), is_playing_ ? "icon-pause" : "icon-play",
         [this] { toggle_playing(); });
    if (!search_)
        tool("previous", say("routes.previous"), "icon-back", [this] { step_by_hand(-1); }).enabled =
            browser_.index() > 0;
    tool("next", say(search_ ? "routes.step" : "routes.next"), "icon-step", [this] { step_by_hand(1); }).enabled =
        !is_finished();
    tool("first", say(search_ ? "editor.clear" : "routes.first"), "icon-retry", [this] { clear(); });
    stepper("speed", details_.cut_top(target(kCompactHeight), kGap),
            say("routes.speed", {{"count", kStepsPerSecond[speed_]}}), [this](int step) { change_speed(step); });
}

bool RoutesScreen::handle(const InputEvent& event) {
    const int stride = event.shift ? kShiftStride : 1;
    if (event.kind == InputEvent::Kind::key_down && event.position >= SDL_SCANCODE_1 &&
        event.position <= SDL_SCANCODE_5) {
        show(static_cast<Tab>(event.position - SDL_SCANCODE_1));
    } else if (event.is_press(SDLK_SPACE)) {
        toggle_playing();
    } else if (event.is_key(SDLK_RIGHT) || event.is_key(SDLK_LEFT)) {
        step_by_hand(event.key == SDLK_RIGHT ? stride : -stride);
    } else if (event.is_key(SDLK_UP) || event.is_key(SDLK_DOWN)) {
        change_speed(event.key == SDLK_UP ? 1 : -1);
    } else if (event.is_press(SDLK_c) || event.is_press(SDLK_HOME)) {
        clear();
    } else if (event.is_key(SDLK_EQUALS) || event.is_key(SDLK_PLUS) || event.is_key(SDLK_MINUS)) {
        window_.zoom(event.key == SDLK_MINUS ? -1 : 1, search_ ? search_->current() : stage_->start);
    } else {
        return GameScreen::handle(event) || window_.handle(event);
    }
    return true;
}

void RoutesScreen::draw_maze(const Canvas& canvas) const {
    const Canvas pixels = canvas.in_pixels();
    const Camera& camera = window_.camera();

    pixels.clipped(camera.viewport, [&] {
        window_.draw(pixels, art_, [&] {
            const Route* const route = route_on_show();
            if (route == nullptr) return;
            const Way way = tab_ == Tab::shortest ? way_along(*stage_, stage_->start, *route)
                                                  : Way{cells_along(stage_->start, *route)};
            draw_way(pixels, camera, way, {kShortestLine.colour});
        });
        if (search_) draw_search(pixels, camera, stage_->map.area(), static_cast<SearchKind>(tab_), *search_);
    });
}

void RoutesScreen::draw_route_text(const Canvas& canvas, Rect room) const {
    constexpr std::size_t group = 5;
    constexpr std::size_t most_shown = 400;
    draw_well(canvas, room, std::nullopt);
    const Route* const route = route_on_show();
    std::string letters;
    for (std::size_t step = 0; route != nullptr && step < std::min(route->size(), most_shown); ++step) {
        if (step > 0 && step % group == 0) letters += ' ';
        letters += letter_of((*route)[step]);
    }
    engine::draw_wrapped(canvas, letters, room.inset(kGap, kGapSmall), {kTextSmall, palette::kInk});
}

void RoutesScreen::draw_tally(const Canvas& canvas) const {
    constexpr Point bar_size{260, 14};
    constexpr double whole_percent = 100;
    constexpr TextStyle large{kTextLead, palette::kCream};
    canvas.fill(tally_bar_, palette::kPine);
    Rect line = tally_line_;
    canvas.sprite("icon-route", line.cut_left(kIconMedium, kGap));
    if (tally_.is_counting() && !is_upright()) {
        Rect bar = line.cut_right(bar_size.x, kGap).centred(bar_size);
        canvas.rounded(bar, bar.h / 2, palette::kInk);
        bar.w *= tally_.percent_done() / whole_percent;
        canvas.rounded(bar, bar.h / 2, palette::kWheat);
    }
    const std::string text = tally_.text(game().strings);
    if (canvas.text_width(text, large) <= line.w) {
        engine::draw_fitted(canvas, text, line, large);
    } else {
        engine::draw_wrapped(canvas, text, line, {kTextLabel, palette::kCream});
    }
}

void RoutesScreen::draw(const Canvas& canvas, double /*blend*/) {
    canvas.fill(canvas.bounds(), palette::kNight);
    draw_maze(canvas);
    canvas.fill(top_bar_, palette::kBark);
    draw_panel(canvas, panel_);
    search_ ? draw_agenda(canvas, details_, static_cast<SearchKind>(tab_), *search_, game().strings)
            : draw_route_text(canvas, details_);
    draw_tally(canvas);
    draw_form(canvas, form());
}

}  // namespace granary
