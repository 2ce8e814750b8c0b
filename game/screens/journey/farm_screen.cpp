#include "game/screens/journey/farm_screen.hpp"

#include <utility>

#include "game/screens/controls.hpp"
#include "game/screens/journey/level_select.hpp"

namespace granary {
namespace {

constexpr std::string_view kStoneId = "level-";

}  // namespace

FarmScreen::FarmScreen(Game& game, SharedPackFile file)
    : PackScreen(game, std::move(file)),
      plan_(file_->pack, file_->journey),
      chapters_(chapters_of(file_->pack, file_->pack.levels.size())),
      totals_(scorecard_.totals()) {
    form().set_menu(false);
    stand_on(scorecard_.next_level());
    camera_.centre = {looked_at_, 0};
    game.last_played.reset();
}

void FarmScreen::stand_on(std::size_t level) {
    chosen_ = mouse_at_ = level;
    way_ = {plan_.stops[level].at};
    looked_at_ = way_.front().x;
}

/// The mouse comes out of the level that was played last and, if that was passed, walks on to the next.
void FarmScreen::resume() {
    const Scorecard before = scorecard_;
    PackScreen::resume();
    totals_ = scorecard_.totals();
    const std::optional<std::size_t> played = std::exchange(game().last_played, std::nullopt);
    if (!played || *played >= plan_.stops.size()) return;
    stand_on(*played);
    camera_.centre.x = looked_at_;
    game().audio.play_music(keyword(plan_.stops[*played].theme));
    if (!scorecard_[*played].is_passed() || before[*played].is_passed()) return;
    const std::optional<std::size_t> after = file_->journey.level_after(*played);
    choose(after && scorecard_[*after].is_open && !scorecard_[*after].is_passed() ? *after : scorecard_.next_level());
}

void FarmScreen::choose(std::size_t level) {
    chosen_ = level;
    looked_at_ = plan_.stops[level].at.x;
    if (!scorecard_[level].is_open || level == mouse_at_) return;
    constexpr double longest_walk = 900;  // of a longer way, the mouse is seen on the last part only
    way_ = plan_.way_between(std::exchange(mouse_at_, level), level);
    walked_ = std::max(0.0, length_of(way_) - longest_walk);
}

/// To the neighbouring stone whose road sets off most nearly that way.
void FarmScreen::step_towards(Point direction) {
    constexpr double least_likeness = 0.25;
    const Point here = plan_.stops[chosen_].at;
    std::optional<std::size_t> best;
    double best_likeness = least_likeness;
    for (std::size_t level = 0; level < plan_.stops.size(); ++level) {
        if (plan_.stops[level].before != chosen_ && plan_.stops[chosen_].before != level) continue;
        const Point apart = plan_.stops[level].at - here;
        const double likeness =
            ((apart.x * direction.x) + (apart.y * direction.y)) / std::max(1.0, distance(apart, {}));
        if (likeness <= best_likeness) continue;
        best = level;
        best_likeness = likeness;
    }
    // Where no road goes that way, right is onward and left is back.
    if (!best && direction.x != 0)
        best = direction.x > 0 ? file_->journey.level_after(chosen_) : file_->journey.level_before(chosen_);
    if (!best) return;
    game().audio.play("menu-move");
    choose(*best);
}

std::size_t FarmScreen::chapter_number() const {
    std::size_t chapter = 0;
    while (chosen_ >= chapters_[chapter].first + chapters_[chapter].count) ++chapter;
    return chapter;
}

void FarmScreen::turn_chapter(int step) {
    constexpr std::size_t page = 10;  // of a pack without chapters
    const std::size_t chapter = chapter_number();
    if (chapters_.size() > 1) {
        choose(chapters_[(chapter + (step > 0 ? 1 : chapters_.size() - 1)) % chapters_.size()].first);
    } else {
        choose(step > 0 ? std::min(chosen_ + page, plan_.stops.size() - 1) : chosen_ - std::min(chosen_, page));
    }
}

void FarmScreen::pan(double by) {
    camera_.centre.x += by;
    looked_at_ = camera_.centre.x;
}

void FarmScreen::tick() {
    constexpr double least_pace = 5.5;  // in the map's units a tick
    constexpr double hurry = 0.03;
    constexpr double easing = 0.12;
    ++ticks_;
    walked_ += std::max(least_pace, (length_of(way_) - walked_) * hurry);
    camera_.centre.x += (looked_at_ - camera_.centre.x) * easing;
}

void FarmScreen::layout(const Canvas& canvas) {
    if (form().focus_id().starts_with(kStoneId)) form().focus("");
    if (!is_animating()) {
        walked_ = length_of(way_);
        camera_.centre.x = looked_at_;
    }
    lay_out_panels(canvas);
    Rect room = canvas.bounds();
    if (is_upright()) room.cut_bottom(room.bottom() - card_.y - kGapLarge);
    camera_.viewport = room.scaled(canvas.scale());
    camera_.viewport.h = std::ceil(camera_.viewport.h);
    camera_.tile = camera_.viewport.h / kFarmHeight;
    camera_.keep_within({0, 0, std::max(plan_.width, camera_.viewport.w / camera_.tile), kFarmHeight});
    pixels_per_unit_ = canvas.scale();
    lay_out_stones();
}

void FarmScreen::lay_out_stones() {
    for (std::size_t level = 0; level < plan_.stops.size(); ++level) {
        const Rect rect = stone_rect(plan_.stops[level].at).scaled(camera_.tile).moved(camera_.origin());
        Rect place = rect.scaled(1 / pixels_per_unit_);
        place = place.centred(std::max(place.w, kTouchTarget), std::max(place.h, kTouchTarget));
        const Rect seen = camera_.viewport.scaled(1 / pixels_per_unit_);
        if (!seen.contains(place.corner()) || !seen.contains({place.right(), place.bottom()})) continue;
        if (std::any_of(covered_.begin(), covered_.end(),
                        [&](const Rect& panel) { return overlap(panel, place.inset(kGap)); }))
            continue;
        form().add({.id = std::string(kStoneId) + std::to_string(level + 1),
                    .rect = place,
                    .text = game().level_name(file_->pack, level),
                    .look = kOwnDrawing,
                    .on_press = [this, level] {
                        game().audio.play("menu-press");
                        level == chosen_ ? play(level) : choose(level);
                    }});
    }
}

StoneLook FarmScreen::look_of_stone(std::size_t level) const {
    using enum StoneLook::State;
    const Scorecard::Entry& entry = scorecard_[level];
    const Stone& stone = file_->journey.stones[level];
    std::vector<bool> medals;
    medals.reserve(entry.medals.size());
    for (const Medal& medal : entry.medals) medals.push_back(medal.is_earned);
    return {.state = entry.is_won    ? won
                     : entry.is_open ? open
                                     : locked,
            .is_boss = stone.is_boss,
            .label = entry.is_open ? file_->journey.label_of(level) : "",
            .medals = std::move(medals),
            .gate = stone.medals,
            .is_gate_open = totals_.medals >= stone.medals || entry.is_open};
}

void FarmScreen::draw(const Canvas& canvas, double blend) {
    constexpr double glance = 12;  // ahead along its way, to see which way the mouse is going
    const Point mouse = point_along(way_, walked_);
    const bool is_walking = walked_ < length_of(way_);
    if (is_upright()) canvas.fill({0, card_.y, canvas.bounds().w, canvas.bounds().h - card_.y}, palette::kPine);
    draw_farm(canvas.in_pixels(), camera_, plan_,
              {.stone = [this](std::size_t level) { return look_of_stone(level); },
               .chapter_name = [this](std::size_t level) { return game().words(chapter_of(file_->pack, level)); },
               .chosen = chosen_,
               .mouse = is_walking ? mouse : plan_.stops[mouse_at_].at,
               .heading = !is_walking                                       ? 0.0
                          : point_along(way_, walked_ + glance).x < mouse.x ? -1
                                                                            : 1,
               .harvest = static_cast<double>(totals_.harvest) / static_cast<double>(totals_.harvest_offered),
               .seconds = is_animating() ? (ticks_ + blend) / rules::kTicksPerSecond : 0});
    draw_panels(canvas);
    draw_form(canvas, form());
}

void FarmScreen::describe(engine::Outline& outline) const {
    if (&game().screens.top() == this) outline.facts.emplace_back("chosen", std::to_string(chosen_ + 1));
}

bool FarmScreen::handle(const InputEvent& event) {
    using Kind = InputEvent::Kind;
    constexpr double notch = 120;
    constexpr std::array steps{
        std::tuple{Control::right, SDLK_RIGHT, Point{1, 0}}, std::tuple{Control::left, SDLK_LEFT, Point{-1, 0}},
        std::tuple{Control::down, SDLK_DOWN, Point{0, 1}}, std::tuple{Control::up, SDLK_UP, Point{0, -1}}};
    for (const auto& [control, key, direction] : steps) {
        if (!event.is_key(key) && !is_press_of(*game().settings, control, event)) continue;
        step_towards(direction);
        return true;
    }
    if (event.is_press(SDLK_RETURN) || event.is_press(SDLK_SPACE)) {
        game().audio.play("menu-press");
        play(chosen_);
    } else if (event.is_key(SDLK_PAGEDOWN) || event.is_key(SDLK_PAGEUP)) {
        turn_chapter(event.key == SDLK_PAGEDOWN ? 1 : -1);
    } else if (event.is_press(SDLK_l)) {
        game().screens.push<LevelSelect>(game(), file_);
    } else if (event.kind == Kind::wheel) {
        pan((event.scroll.x - event.scroll.y) * notch);
    } else if (event.kind == Kind::pointer_move && (event.is_touch || dragged_from_)) {
        const double moved =
            event.is_touch ? event.moved.x : event.point.x - std::exchange(*dragged_from_, event.point.x);
        form().drop_press();
        pan(-moved * pixels_per_unit_ / camera_.tile);
    } else if (event.kind == Kind::pointer_down || event.kind == Kind::pointer_up) {
        dragged_from_ = event.kind == Kind::pointer_down ? std::optional(event.point.x) : std::nullopt;
    } else {
        return GameScreen::handle(event);
    }
    return true;
}

}  // namespace granary
