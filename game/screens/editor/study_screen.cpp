#include "game/screens/editor/study_screen.hpp"

#include <fmt/format.h>

#include "game/view/figures.hpp"
#include "game/view/route_line.hpp"
#include "game/view/time_text.hpp"

namespace granary {

StudyScreen::StudyScreen(EditorScreen& editor) : Sheet(editor.game()), editor_(editor), document_(editor.document()) {
    form().focus("step");
    start();
}

/// It takes the editor's verdict where that is for the level as it is, unless it is to search longer.
void StudyScreen::start() {
    const bool has_verdict = editor_.check().is_current(document_) && checks_ == kChecksForALevel;
    if (std::exchange(studied_, document_.revision()) != document_.revision()) advice_.reset();
    run_.reset();
    moment_.reset();
    is_playing_ = false;
    running_ = game().jobs.start(
        [level = document_.level(), checks = checks_,
         known = has_verdict ? std::optional(editor_.check().latest()->verdict) : std::nullopt](const Budget& budget) {
            const SharedStage stage = make_stage(level);
            Verdict verdict = known ? *known : solve(stage, budget.at_most(checks));
            Timeline timeline(stage, verdict.shortfall ? verdict.shortfall->furthest : verdict.recording,
                              budget.at_most(kChecksForALevel));
            return Run{std::move(verdict), std::move(timeline)};
        });
    advising_ = game().jobs.start([level = document_.level()](const Budget& budget) {
        std::vector<Cell> lost = lost_squares(level);
        std::vector<Cell> spare = spare_pieces(level, budget.at_most(kChecksForALevel / 2));
        return Advice{std::move(lost), std::move(spare), hardenings(level, budget.at_most(kChecksForALevel / 2))};
    });
}

bool StudyScreen::work() {
    if (studied_ != document_.revision()) start();
    if (auto run = take_if_done(running_)) {
        run_ = std::move(run);
        const bool is_won = run_->verdict.status == Status::winnable;
        if (is_won && checks_ > kChecksForALevel) editor_.keep_win(run_->verdict.recording);
        show_tick(is_won ? 0 : run_->timeline.ticks());
    }
    if (auto advice = take_if_done(advising_)) advice_ = std::move(advice);
    return running_ || advising_;
}

void StudyScreen::show_tick(int tick) {
    if (run_) moment_ = run_->timeline.at(std::clamp(tick, 0, run_->timeline.ticks()));
}

void StudyScreen::step_by(int steps) {
    if (!run_) return;
    is_playing_ = false;
    const Timeline& timeline = run_->timeline;
    show_tick(timeline.tick_after(std::clamp(timeline.steps_by(moment_->ticks) + steps, 0, timeline.steps())));
}

void StudyScreen::toggle_playing() {
    if (!run_) return;
    is_playing_ = !is_playing_;
    if (is_playing_ && moment_->ticks == run_->timeline.ticks()) show_tick(0);
}

void StudyScreen::tick() {
    if (!is_playing_) return;
    show_tick(moment_->ticks + 1);
    is_playing_ = moment_->ticks < run_->timeline.ticks();
}

bool StudyScreen::handle(const InputEvent& event) {
    using enum InputEvent::Kind;
    if (event.kind == pointer_down || event.kind == pointer_up)
        is_scrubbing_ = event.kind == pointer_down && track_.contains(event.point);
    if (is_scrubbing_ && run_ && (event.kind == pointer_down || event.kind == pointer_move)) {
        const auto step = static_cast<int>(std::lround(run_->timeline.steps() * (event.point.x - track_.x) / track_.w));
        step_by(step - run_->timeline.steps_by(moment_->ticks));
    } else if (event.is_press(SDLK_HOME) || event.is_press(SDLK_END)) {
        show_tick(event.key == SDLK_HOME ? 0 : std::numeric_limits<int>::max());
    } else if (event.is_press(SDLK_p)) {
        toggle_playing();
    } else if (event.is_shortcut(SDLK_z) && changes_taken_ > 0) {
        --changes_taken_;
        document_.undo();
    } else {
        return Sheet::handle(event);
    }
    return true;
}

std::string StudyScreen::report() const {
    if (!run_) return say("check.searching");
    const Verdict& verdict = run_->verdict;
    if (verdict.status == Status::unwinnable)
        return say("check.unwinnable", {{"reason", game().strings.say(verdict.reason.value())}});
    if (verdict.status == Status::unknown) return say(verdict.shortfall ? "study.furthest" : "study.unknown");
    std::string words = verdict.moves ? say(verdict.is_shortest ? "check.winnable-moves" : "check.winnable-some-moves",
                                            {{"count", verdict.moves->size()}})
                                      : say("study.win", {{"seconds", stopwatch_text(verdict.ticks)}});
    if (!advice_) return words;
    if (!advice_->lost.empty()) words += "\n" + say("study.lost");
    if (verdict.moves) words += "\n" + say(advice_->spare.empty() ? "study.none-spare" : "study.spare");
    return words;
}

void StudyScreen::lay_out_scrubber(Rect bar) {
    constexpr double stepper_width = 170;
    button("play", bar.cut_left(bar.h, kGapSmall),
           {say(is_playing_ ? "play.pause" : "study.play"), is_playing_ ? "icon-pause" : "icon-play", kIconButton},
           [this] { toggle_playing(); });
    const bool is_maze = document_.level().view == View::maze;
    const std::string place = say(is_maze ? "study.move" : "study.tick",
                                  {{"number", std::to_string(run_ ? run_->timeline.steps_by(moment_->ticks) : 0)},
                                   {"all", std::to_string(run_ ? run_->timeline.steps() : 0)}});
    stepper("step", bar.cut_left(stepper_width, kGapWide), place, [this](int step) { step_by(step); });
    bar.cut_right(kGapSmall);
    track_ = bar;
}

/// From the bottom of the room up.
void StudyScreen::lay_out_offers(Rect& room) {
    constexpr std::int64_t longer = 4;
    constexpr std::int64_t longest = 1024 * kChecksForALevel;
    const auto next = [&] { return room.cut_bottom(target(kControlHeight), kGapTight); };
    if (run_ && run_->verdict.status == Status::unknown) {
        button("longer", next(), {say("study.longer"), "icon-search"}, [this] {
            if (checks_ < longest) checks_ *= longer;
            start();
        });
    }
    if (!run_ || run_->verdict.status != Status::winnable || document_.level().view != View::maze) return;
    const Rect row = next();
    const std::vector<Hardening> none;
    const std::vector<Hardening>& offers = advice_ ? advice_->harder : none;
    constexpr std::size_t places = 4;
    Columns columns(row, places, kGapTight);
    for (std::size_t i = 0; i + 1 < places; ++i) {
        const Rect rect = columns.next();
        if (i >= offers.size()) continue;
        button(fmt::format("harder-{}", i + 1), rect,
               {fmt::format("{}: {}", static_cast<char>('A' + i), offers[i].fewest_moves)}, [this, offer = offers[i]] {
                   document_.paint(offer.cell, offer.tile);
                   document_.finish_step();
                   ++changes_taken_;
                   start();
               });
    }
    button("undo", columns.next(), {say("editor.undo"), "icon-undo", kIconButton}, [this] {
        --changes_taken_;
        document_.undo();
    }).enabled = changes_taken_ > 0;
    paragraph(say(!advice_         ? "study.trying"
                  : offers.empty() ? "study.no-harder"
                                   : "study.harder"),
              room.cut_bottom(2 * kLineHeight, kGapTight), note_text());
}

void StudyScreen::layout(const Canvas& canvas) {
    constexpr double aside_width = 300;
    constexpr double aside_height = 250;
    const Rect window = canvas.bounds().inset(kGap);
    auto [heading, body, buttons] =
        lay_out_frame(canvas, {window.w, window.h}, say("editor.study"), is_upright() ? 1 : 0);
    done_button(is_upright() ? buttons.next() : heading.cut_right(kButtonWidth));
    Rect aside = cut_aside(body, aside_width, aside_height);
    lay_out_scrubber(body.cut_bottom(target(kControlHeight), kGapSmall));
    map_room_ = body;
    lay_out_offers(aside);
    paragraph(report(), aside, {is_phone() ? kTextKey : kTextLabel, palette::kInk});
}

void StudyScreen::draw_advice(const Canvas& pixels, const Camera& camera) const {
    constexpr double lost_opacity = 0.55;
    constexpr double cross_margin = 0.3;
    constexpr double ring = 0.07;
    constexpr double badge_radius = 0.36;
    for (const Cell cell : advice_->lost)
        pixels.sprite("icon-cross", camera.rect_of(cell).inset(camera.tile * cross_margin),
                      Colour{}.faded(lost_opacity));
    for (const Cell cell : advice_->spare) {
        pixels.frame(camera.rect_of(cell), std::max(2.0, camera.tile * ring), palette::kRiver);
        pixels.sprite("icon-help", camera.rect_of(cell).cut_top(camera.tile / 2).cut_right(camera.tile / 2));
    }
    char letter = 'A';
    for (const Hardening& offer : advice_->harder) {
        const double radius = std::max(kGap, camera.tile * badge_radius);
        pixels.disc(camera.rect_of(offer.cell).centre(), radius, palette::kNight);
        pixels.text(std::string(1, letter++), camera.rect_of(offer.cell).centre(),
                    {radius + (radius / 2), palette::kWheat, Align::centre});
    }
}

void StudyScreen::draw_pictures(const Canvas& canvas) {
    constexpr double largest_tile = 64;
    constexpr double least_tile = 26;
    constexpr double track_height = 8;
    constexpr double knob = 11;
    canvas.rounded(map_room_, kRadius, palette::kNight);
    canvas.rounded(track_.centred(track_.w, track_height), track_height / 2, palette::kSand);
    if (!run_) return;
    const Point place{
        track_.x + (track_.w * run_->timeline.steps_by(moment_->ticks) / std::max(1, run_->timeline.steps())),
        track_.centre().y};
    canvas.disc(place, knob, palette::kInk);
    canvas.disc(place, knob - 2, palette::kWheat);

    const Canvas pixels = canvas.in_pixels();
    const Map& map = moment_->stage->map;
    Camera camera =
        camera_fitting(map, map_room_.inset(kGapTight).scaled(canvas.scale()), largest_tile * canvas.scale());
    if (const double least = std::round(least_tile * canvas.scale()); camera.tile < least * (is_phone() ? 0.5 : 1)) {
        camera.tile = least;
        camera.centre = engine::place_of(moment_->mouse.box.centre());
        camera.keep_within({0, 0, 1.0 * map.width(), 1.0 * map.height()});
    }
    const MapArt art{map, document_.level().theme,
                     fmt::format("studied {} {}", editor_.pane().window().name(), studied_), moment_->stage->view,
                     &*moment_};
    pixels.clipped(camera.viewport, [&] {
        draw_map(pixels, camera, camera.viewport, art,
                 [&] { draw_way(pixels, camera, run_->timeline.way(), kShortestLine); });
        draw_failure(pixels, camera, map, run_->verdict);
        if (advice_ && run_->verdict.status == Status::winnable) draw_advice(pixels, camera);
        draw_still_figures(pixels, camera, *moment_);
    });
}

}  // namespace granary
