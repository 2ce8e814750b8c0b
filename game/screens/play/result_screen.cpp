#include "game/screens/play/result_screen.hpp"

#include <utility>

#include "game/solver/solve.hpp"
#include "game/view/hud.hpp"
#include "game/view/route_line.hpp"
#include "game/world/score.hpp"

namespace granary {

ResultScreen::ResultScreen(Game& game, Result result, std::vector<Choice> choices)
    : GameScreen(game), result_(std::move(result)), choices_(std::move(choices)) {
    form().focus(choices_.front().label);
    if (!result_.attempt.is_won()) return;
    const Stage& stage = *result_.attempt.world.stage;
    if (stage.view == View::maze)
        shortest_ = way_along(stage, stage.start, shortest_way(stage, stage.start, 0).value_or(Route{}));
}

void ResultScreen::layout(const Canvas& canvas) {
    panel_ = canvas.bounds().centred(960, 590).moved({0, 34});
    content_ = face_of(panel_).inset(22);
    const Rect row = content_.cut_bottom(50, 18);
    const auto count = static_cast<int>(choices_.size());
    int column = 0;
    for (const Choice& choice : choices_) {
        const bool is_first = column == 0;
        Widget& added = button(
            choice.label, row.column(column++, count, 12), choice.icon, [this, &choice] { choose(choice); },
            is_first ? kGoButton : kButton);
        if (choice.key != SDLK_UNKNOWN)
            added.note = choice.key == SDLK_ESCAPE ? say("key.esc") : SDL_GetKeyName(choice.key);
        if (choice.key == SDLK_UNKNOWN && is_first) added.note = say("key.enter");
    }
}

void ResultScreen::choose(const Choice& choice) {
    if (choice.closes) close();
    choice.action();
}

bool ResultScreen::handle(const InputEvent& event) {
    const auto chosen = std::find_if(choices_.begin(), choices_.end(), [&event](const Choice& choice) {
        return choice.key != SDLK_UNKNOWN && event.is_press(choice.key);
    });
    if (chosen != choices_.end()) choose(*chosen);
    return chosen != choices_.end();
}

void ResultScreen::draw(const Canvas& canvas, double /*blend*/) {
    draw_sheet(canvas, panel_);
    Rect room = content_;
    Rect words = room.cut_right(340, 26);
    draw_routes(canvas, room);

    const Outcome outcome = result_.attempt.world.outcome;
    const char* title = outcome == Outcome::won ? "result.won" : "result.timeout";
    if (outcome == Outcome::unfinished) title = "result.unfinished";
    draw_logo_text(canvas, say(title), words.cut_top(72).centre(), 54);
    engine::draw_fitted(canvas, result_.level_name, words.cut_top(32, 10), {21, palette::kBark, Align::centre});
    outcome == Outcome::won ? draw_score(canvas, words) : draw_loss(canvas, words);
    draw_form(canvas, form());
}

void ResultScreen::draw_routes(const Canvas& canvas, Rect room) const {
    const Rect legend = room.cut_bottom(26, 10);
    const Canvas pixels = canvas.in_pixels();
    canvas.rounded(room, 10, palette::kInk);
    const Rect window = room.inset(4).scaled(canvas.scale());
    const Camera camera = camera_fitting(result_.art.map, window, 56 * canvas.scale());
    pixels.clipped(window, [&] {
        result_.hides_map ? pixels.fill(window, palette::kNight) : draw_map(pixels, camera, window, result_.art);
        draw_way(pixels, camera, shortest_, kShortestLine);
        draw_way(pixels, camera, result_.attempt.trail, kRunLine);
    });
    draw_line_legend(canvas, legend.column(0, 2, 10), kRunLine,
                     say("result.your-way", {{"count", result_.attempt.trail.steps}}));
    if (shortest_.empty()) return;
    draw_line_legend(canvas, legend.column(1, 2, 10), kShortestLine,
                     say("result.shortest", {{"count", shortest_.steps}}));
}

void ResultScreen::draw_score(const Canvas& canvas, Rect room) const {
    const World& world = result_.attempt.world;
    const Score score = score_of(world);
    const auto item = [&](const char* icon, const std::string& label, std::int64_t points, double size) {
        Rect row = room.cut_top(size * 2.3);
        canvas.sprite(icon, row.cut_left(34, 10));
        engine::draw_fitted(canvas, game().strings.grouped(std::to_string(points)), row.cut_right(size * 3.6),
                            {size + 3, palette::kInk, Align::right});
        engine::draw_fitted(canvas, label, row, {size, palette::kInk});
    };
    item("icon-paws", say("result.speed", {{"seconds", stopwatch_text(world.ticks)}}), score.speed, 20);
    item("icon-clock", say("result.time-left", {{"seconds", stopwatch_text(world.ticks_left)}}), score.time_left, 20);
    item("grain", say("result.grain", {{"taken", world.grain}, {"all", world.stage->grain}}), score.grain, 20);
    canvas.fill(room.cut_top(14).centred(room.w, 3), palette::kSand);
    item("icon-star", say("result.score"), score.total(), 28);
    const std::string line = closing_line();
    if (line.empty()) {
        canvas.sprite("mouse-cheer-1", room);
        return;
    }
    canvas.rounded(room.inset(0, 6), 12, palette::kStraw);
    canvas.sprite("mouse-cheer-1", room.cut_left(104).inset(6));
    engine::draw_wrapped(canvas, line, room.centred(room.w - 12, 54), {19, palette::kInk});
}

std::string ResultScreen::closing_line() const {
    const World& world = result_.attempt.world;
    const std::int64_t score = score_of(world).total();
    if (result_.attempt.is_assisted) return say("result.assisted");
    if (result_.total_before) return say("result.running-total", {{"total", *result_.total_before + score}});
    if (!result_.best_before) return "";
    const Record& best = *result_.best_before;
    if (score > best.score) return say("result.new-best", {{"score", best.score}});
    if (world.ticks < best.ticks) return say("result.new-fastest", {{"seconds", stopwatch_text(best.ticks)}});
    return say("result.best", {{"score", best.score}, {"seconds", stopwatch_text(best.ticks)}});
}

void ResultScreen::draw_loss(const Canvas& canvas, Rect room) const {
    const bool timed_out = result_.attempt.is_over();
    canvas.sprite("mouse-sad", room.cut_top(210, 10));
    engine::draw_wrapped(canvas, say(timed_out ? "result.timeout-text" : "result.unfinished-text"), room,
                         body_text(Align::centre));
}

}  // namespace granary
