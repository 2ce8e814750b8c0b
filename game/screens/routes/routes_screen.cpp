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
constexpr std::array kTabNames{"search.depth-first", "search.breadth-first", "search.a-star", "search.shortest",
                               "search.every-route"};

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
    while (speed_ + 1 < kStepsPerSecond.size() && kStepsPerSecond[speed_] * 60L < std::ssize(stage_->map.tiles()))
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

void RoutesScreen::layout(const Canvas& canvas) {
    Rect room = canvas.bounds();
    top_bar_ = room.cut_top(62, 10);
    tally_bar_ = room.cut_bottom(56, 10);
    room.cut_right(10);
    panel_ = room.cut_right(310, 4);
    title_ = room.cut_top(30);
    window_.layout(canvas, room, stage_->map, 14);

    Rect bar = top_bar_.inset(12, 9).moved({0, -1});
    closing_button("dialog.back", bar.cut_left(140, 20));
    for (int index = 0; index < std::ssize(kTabNames); ++index) {
        const auto tab = static_cast<Tab>(index);
        Widget& added = button(kTabNames[static_cast<std::size_t>(index)], bar.column(index, std::ssize(kTabNames), 6),
                               "", [this, tab] { show(tab); });
        added.selected = tab == tab_;
        added.note = std::to_string(index + 1);
    }
    lay_out_controls();

    const Rect corner = tally_bar_.inset(10, 9).cut_right(150);
    if (tally_.is_counting()) {
        button("dialog.cancel", corner, "icon-cross", [this] { tally_.cancel(); });
    } else if (tally_.digits()) {
        button("editor.copy", corner, "icon-copy", [this] {
            engine::set_clipboard_text(*tally_.digits());
            game().toasts.show(say("routes.copied"));
        });
    } else if (tally_.was_cancelled()) {
        button("routes.count-again", corner, "icon-retry", [this] { tally_.restart(); });
    }
}

void RoutesScreen::lay_out_controls() {
    details_ = face_of(panel_).inset(14, 12);
    status_ = details_.cut_top(54, 4);
    if (tab_ == Tab::shortest) return;
    const Rect row = details_.cut_top(56, 8);
    const int count = search_ ? 3 : 4;
    int column = 0;
    const auto tool = [&](const char* key, const char* icon, Action action) -> Widget& {
        return button(key, row.column(column++, count, 6), icon, std::move(action), kToolButton);
    };
    tool(is_playing_ ? "play.pause" : "title.play", is_playing_ ? "icon-pause" : "icon-play",
         [this] { toggle_playing(); });
    if (!search_) tool("routes.previous", "icon-back", [this] { step_by_hand(-1); }).enabled = browser_.index() > 0;
    tool(search_ ? "routes.step" : "routes.next", "icon-step", [this] { step_by_hand(1); }).enabled = !is_finished();
    tool(search_ ? "editor.clear" : "routes.first", "icon-retry", [this] { clear(); });
    stepper("routes.speed", details_.cut_top(36, 10), say("routes.speed", {{"count", kStepsPerSecond[speed_]}}),
            [this](int step) { change_speed(step); });
}

bool RoutesScreen::handle(const InputEvent& event) {
    const int stride = event.shift ? 100 : 1;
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
    engine::draw_wrapped(canvas, letters, room.inset(12, 8), {17, palette::kInk});
}

void RoutesScreen::draw_tally(const Canvas& canvas) const {
    canvas.fill(tally_bar_, palette::kPine);
    Rect line = tally_bar_.inset(14, 3);
    line.cut_right(150, 12);
    canvas.sprite("icon-route", line.cut_left(32, 10));
    if (tally_.is_counting()) {
        Rect bar = line.cut_right(260, 10).centred(260, 14);
        canvas.rounded(bar, 7, palette::kInk);
        bar.w *= tally_.percent_done() / 100.0;
        canvas.rounded(bar, 7, palette::kWheat);
    }
    const std::string text = tally_.text(game().strings);
    const TextStyle large{21, palette::kCream};
    canvas.text_width(text, large) <= line.w
        ? engine::draw_fitted(canvas, text, line, large)
        : static_cast<void>(engine::draw_wrapped(canvas, text, line, {18, palette::kCream}));
}

void RoutesScreen::draw(const Canvas& canvas, double /*blend*/) {
    canvas.fill(canvas.bounds(), palette::kNight);
    draw_maze(canvas);
    engine::draw_fitted(canvas, name_, title_, {19, palette::kCream, Align::centre});
    canvas.fill(top_bar_, palette::kBark);
    draw_panel(canvas, panel_);
    engine::draw_wrapped(canvas, status(), status_, body_text());
    Rect room = details_;
    engine::draw_wrapped(canvas, say("routes.keys"), room.cut_bottom(38, 6), {14, palette::kBark});
    engine::draw_wrapped(canvas, say(std::string(kTabNames[static_cast<std::size_t>(tab_)]) + "-help"),
                         room.cut_top(84, 4), {16, palette::kBark});
    search_ ? draw_agenda(canvas, room, static_cast<SearchKind>(tab_), *search_, game().strings)
            : draw_route_text(canvas, room);
    draw_tally(canvas);
    draw_form(canvas, form());
}

}  // namespace granary
