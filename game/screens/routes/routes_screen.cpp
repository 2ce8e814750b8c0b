#include "game/screens/routes/routes_screen.hpp"

#include "engine/media/text_layout.hpp"
#include "engine/platform/clipboard.hpp"
#include "game/level/words.hpp"
#include "game/screens/routes/search_art.hpp"
#include "game/solver/solve.hpp"
#include "game/view/plan.hpp"
#include "game/view/route_line.hpp"

namespace granary {
namespace {

constexpr std::int64_t kUsualSearchSeconds = 60;
constexpr int kShiftStride = 100;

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
    is_playing_ = !searches_.empty();
}

void RoutesScreen::clear() {
    is_playing_ = false;
    searches_.clear();
    const std::size_t count = tab_ == Tab::compared ? keywords(SearchKind{}).size() : tab_ <= Tab::a_star ? 1 : 0;
    for (std::size_t search = 0; search < count; ++search)
        searches_.emplace_back(kind_of(search), stage_->map, stage_->start, order_);
    browser_.go_to_first();
}

bool RoutesScreen::is_finished() const {
    if (searches_.empty()) return tab_ == Tab::shortest ? shortest_.is_done() : browser_.is_at_end();
    return std::none_of(searches_.begin(), searches_.end(),
                        [](const SteppedSearch& search) { return search.state() == SteppedSearch::State::searching; });
}

std::size_t RoutesScreen::steps_made() const {
    std::size_t most = 0;
    for (const SteppedSearch& search : searches_) most = std::max(most, search.steps_made());
    return most;
}

void RoutesScreen::change_order(int step) {
    step > 0 ? std::next_permutation(order_.begin(), order_.end())
             : std::prev_permutation(order_.begin(), order_.end());
    show(tab_);
}

void RoutesScreen::change_notation(int step) {
    constexpr int count = 4;
    const int number = ((notation_.is_row_first ? 2 : 0) + notation_.first() + count + step) % count;
    notation_ = {number >= 2, number % 2 == 1};
    if (answer_) answer_->read_in(notation_);
}

void RoutesScreen::paste_answer() {
    const std::string text = engine::clipboard_text();
    if (trim(text).empty()) throw Failure(Message{"routes.nothing-to-paste"});
    answer_ = PastedAnswer(stage_, text, notation_, game().strings);
    show(Tab::shortest);
}

void RoutesScreen::toggle_playing() {
    if (is_finished()) clear();
    is_playing_ = !is_playing_ && !is_finished();
}

void RoutesScreen::advance(int steps) {
    if (tab_ == Tab::every_route && steps != 0) browser_.move(steps);
    // A search goes back by starting again.
    if (steps < 0 && !searches_.empty()) {
        steps += static_cast<int>(steps_made());
        clear();
    }
    for (SteppedSearch& search : searches_) {
        for (int step = 0; step < steps; ++step) search.step();
    }
    if (search() != nullptr && steps > 0) window_.reveal(search()->current());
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

std::string RoutesScreen::status_of(const SteppedSearch& search) const {
    constexpr std::array keys{"routes.searching", "routes.found", "routes.exhausted"};
    return say(keys[static_cast<std::size_t>(search.state())],
               {{"visited", search.visited()}, {"count", search.steps_to(search.current())}});
}

std::string RoutesScreen::status() const {
    if (search() != nullptr) return status_of(*search());
    if (tab_ == Tab::compared) return say("routes.steps-made", {{"count", steps_made()}});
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

bool RoutesScreen::handle(const InputEvent& event) {
    const int stride = event.shift ? kShiftStride : 1;
    if (event.kind == InputEvent::Kind::key_down && event.position >= SDL_SCANCODE_1 &&
        event.position <= SDL_SCANCODE_6) {
        show(static_cast<Tab>(event.position - SDL_SCANCODE_1));
    } else if (event.is_shortcut(SDLK_v) && !event.repeat) {
        paste_answer();
    } else if (event.is_press(SDLK_SPACE)) {
        toggle_playing();
    } else if (event.is_key(SDLK_RIGHT) || event.is_key(SDLK_LEFT)) {
        step_by_hand(event.key == SDLK_RIGHT ? stride : -stride);
    } else if (event.is_key(SDLK_UP) || event.is_key(SDLK_DOWN)) {
        change_speed(event.key == SDLK_UP ? 1 : -1);
    } else if (event.is_press(SDLK_c) || event.is_press(SDLK_HOME)) {
        clear();
    } else if (event.is_key(SDLK_EQUALS) || event.is_key(SDLK_PLUS) || event.is_key(SDLK_MINUS)) {
        window_.zoom(event.key == SDLK_MINUS ? -1 : 1, search() != nullptr ? search()->current() : stage_->start);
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
        if (search() != nullptr) draw_search(pixels, camera, stage_->map.area(), kind_of(0), *search());
        if (answer_ && tab_ == Tab::shortest) answer_->draw(pixels, camera);
    });
    draw_axes(canvas, camera, stage_->map.area(), notation_);
}

void RoutesScreen::draw_compared(const Canvas& canvas) const {
    constexpr double largest_tile = 48;
    const Canvas pixels = canvas.in_pixels();
    const std::size_t count = searches_.size();
    // Two above one, or three in a line, whichever shows the maze larger.
    const auto tile_with = [&](int columns) {
        const int rows = engine::ceil_div(static_cast<int>(count), columns);
        return std::min(stage_rect_.w / columns / stage_->map.width(),
                        ((stage_rect_.h / rows) - kLeadHeight) / stage_->map.height());
    };
    const int columns = std::max({1, 2, 3}, [&](int a, int b) { return tile_with(a) < tile_with(b); });
    Grid places(Rows::filling(stage_rect_.inset(kGapTight),
                              static_cast<std::size_t>(engine::ceil_div(static_cast<int>(count), columns)), kGapTight),
                columns, kGapSmall);
    for (std::size_t index = 0; index < count; ++index) {
        Rect room = places.next();
        Rect heading = room.cut_top(kLineHeight);
        const Camera camera = camera_fitting(stage_->map, room.scaled(canvas.scale()), largest_tile * canvas.scale());
        const Rect whole = camera.rect_of(stage_->map.area());
        heading.y = (whole.y / canvas.scale()) - heading.h;
        engine::draw_fitted(canvas, say("search." + keyword(kind_of(index))), heading, bar_text(Align::centre));
        pixels.clipped(whole, [&] {
            draw_map(pixels, camera, whole, art_);
            draw_search(pixels, camera, stage_->map.area(), kind_of(index), searches_[index]);
        });
    }
    Rows rows = Rows::at_most(details_, count, kToolHeight + kGapLarge, 0);
    for (std::size_t index = 0; index < count; ++index)
        engine::draw_wrapped(canvas,
                             say("routes.named", {{"search", say("search." + keyword(kind_of(index)))},
                                                  {"status", status_of(searches_[index])}}),
                             rows.next(), {kTextNote, palette::kInk});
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
    if (tab_ != Tab::compared) draw_maze(canvas);
    canvas.fill(top_bar_, palette::kBark);
    draw_panel(canvas, panel_);
    if (tab_ == Tab::compared) {
        draw_compared(canvas);
    } else if (search() != nullptr) {
        draw_agenda(canvas, details_, kind_of(0), *search(), notation_, game().strings);
    } else {
        draw_route_text(canvas, details_);
    }
    draw_tally(canvas);
    draw_form(canvas, form());
}

}  // namespace granary
