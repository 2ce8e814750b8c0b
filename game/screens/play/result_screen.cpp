#include "game/screens/play/result_screen.hpp"

#include <utility>

#include "game/files/values.hpp"
#include "game/screens/play/session.hpp"
#include "game/view/maze/maze_art.hpp"
#include "game/view/route_line.hpp"
#include "game/view/side/barn_art.hpp"
#include "game/view/time_text.hpp"
#include "game/world/score.hpp"

namespace granary {

ResultScreen::ResultScreen(Game& game, Result result, std::vector<Choice> choices, Action leave)
    : ChoiceScreen(game, std::move(choices)),
      result_(std::move(result)),
      leave_(std::move(leave)),
      world_(result_.attempt.world_on_time()) {
    const Record run = record_of(result_.attempt);
    medals_of_run_ = medals_of(result_.level, result_.attempt.is_assisted() ? nullptr : &run);
    const auto earned = [](const std::vector<Medal>& medals) {
        return std::count_if(medals.begin(), medals.end(), std::mem_fn(&Medal::is_earned));
    };
    if (earned(result_.medals) >
        earned(medals_of(result_.level, result_.best_before ? &*result_.best_before : nullptr)))
        game.audio.play("medal");
}

bool ResultScreen::handle(const InputEvent& event) {
    if (!event.is_press(SDLK_ESCAPE)) return ChoiceScreen::handle(event);
    leave_();
    return true;
}

/// Each button gets the width that its words need, and a share of the rest.
void ResultScreen::layout(const Canvas& canvas) {
    constexpr double gap = 8;
    panel_ = canvas.bounds().centred(980, 610).moved({0, 36});
    content_ = face_of(panel_).inset(20);
    Rect row = content_.cut_bottom(50, 16);
    const bool has_icons = choices_.size() <= 5;
    const auto note_of = [this](const Choice& choice) {
        return &choice == choices_.data() && key_of(choice).empty() ? prompt("key.enter") : key_of(choice);
    };
    const auto width_of = [&](const Choice& choice) {
        return canvas.text_width(say(choice.label), {21}) +
               (note_of(choice).empty() ? 0 : canvas.text_width(note_of(choice), {15}) + 27) + (has_icons ? 55 : 20);
    };
    double spare = row.w + gap;
    for (const Choice& choice : choices_) spare -= width_of(choice) + gap;
    for (const Choice& choice : choices_) {
        Widget& added =
            add_button(choice, row.cut_left(width_of(choice) + (spare / static_cast<double>(choices_.size())), gap),
                       &choice == choices_.data() ? kGoButton : kButton);
        added.note = note_of(choice);
        if (!has_icons) added.icon.clear();
    }
}

void ResultScreen::draw(const Canvas& canvas, double /*blend*/) {
    draw_sheet(canvas, panel_);
    Rect room = content_;
    Rect words = room.cut_right(340, 26);
    draw_routes(canvas, room);

    const Outcome outcome = world_.outcome;
    draw_logo_text(
        canvas, say(result_.is_replay && outcome == Outcome::won ? "result.replay-won" : "result." + keyword(outcome)),
        words.cut_top(72).centre(), 54);
    engine::draw_fitted(canvas, result_.level_name, words.cut_top(32, 10), {21, palette::kBark, Align::centre});
    outcome == Outcome::won ? draw_score(canvas, words) : draw_loss(canvas, words);
    draw_form(canvas, form());
}

/// The mouse where its run ended, and whatever was near it.
void ResultScreen::draw_last_moment(const Canvas& pixels, const Camera& camera) const {
    const auto draw_at = [&](const Body& actor, std::string_view sprite) {
        const double side = std::max(camera.tile * 1.3, 20.0);
        pixels.sprite(sprite, Rect::around(camera.to_pixels(engine::place_of(actor.box.centre())), side, side));
    };
    world_.actors.each([&](engine::Handle /*handle*/, const Actor& actor) {
        const Cell apart = actor.cell() - world_.mouse.cell();
        if (engine::grid_length(apart) <= (result_.level.night ? 2 : 30) && camera.tile >= kLeastArtTile)
            draw_at(actor, look_of(actor, Direction::down, 0).sprite);
    });
    draw_at(world_.mouse, result_.attempt.is_won() ? "mouse-cheer-1" : "mouse-sad");
}

void ResultScreen::draw_routes(const Canvas& canvas, Rect room) const {
    const bool is_maze = world_.stage->view == View::maze;
    const Rect legend = is_maze ? room.cut_bottom(26, 10) : Rect{};
    const Canvas pixels = canvas.in_pixels();
    canvas.rounded(room, 10, palette::kInk);
    const Rect window = room.inset(4).scaled(canvas.scale());
    Camera camera = camera_fitting(result_.art.map, window, 56 * canvas.scale());
    if (!is_maze) {  // too long to show whole, so it shows where the run ended
        camera.tile = std::max(camera.tile, std::round(24 * canvas.scale()));
        camera.centre = engine::place_of(world_.mouse.feet());
        camera.keep_within({0, 0, 1.0 * result_.art.map.width(), 1.0 * result_.art.map.height()});
    }
    MapArt art = result_.art;
    art.world = &world_;
    const auto draw_ways = [&] {
        if (shortest() != nullptr) draw_way(pixels, camera, *shortest(), kShortestLine);
        draw_way(pixels, camera, result_.attempt.trail(), kRunLine);
    };
    pixels.clipped(window, [&] {
        if (result_.level.night && !result_.attempt.is_won()) {
            pixels.fill(window, palette::kNight);
            draw_ways();
        } else {
            draw_map(pixels, camera, window, art, draw_ways);
        }
        draw_last_moment(pixels, camera);
    });
    if (!is_maze) return;
    draw_line_legend(canvas, legend.column(0, 2, 10), kRunLine,
                     say("result.your-way", {{"count", result_.attempt.trail().steps}}));
    if (shortest() == nullptr) return;
    draw_line_legend(canvas, legend.column(1, 2, 10), kShortestLine,
                     say("result.shortest", {{"count", shortest()->steps}}));
}

void ResultScreen::draw_medals(const Canvas& canvas, const Rect& room) const {
    for (std::size_t i = 0; i < result_.medals.size(); ++i) {
        const Medal& medal = result_.medals[i];
        Rect place = room.column(static_cast<int>(i), static_cast<int>(result_.medals.size()), 4);
        engine::draw_fitted(
            canvas, say("medal." + medal.name(), {{"seconds", decimal_text(result_.level.par.value_or(Decimal{}))}}),
            place.cut_bottom(24), {16, palette::kBark, Align::centre});
        // One from an earlier run is smaller than one that this run has earned.
        const bool is_of_this_run = medals_of_run_[i].is_earned;
        if (is_of_this_run) canvas.sprite("glow", place.centred(96, 96));
        canvas.sprite(medal.sprite(), place.centred(is_of_this_run ? 64 : 44, std::min(64.0, place.h)));
    }
}

void ResultScreen::draw_score(const Canvas& canvas, Rect room) const {
    const World& world = world_;
    const Score score = score_of(world);
    const auto item = [&](const char* icon, const std::string& label, std::int64_t points, double size) {
        Rect row = room.cut_top(size * 1.9);
        canvas.sprite(icon, row.cut_left(34, 10));
        engine::draw_fitted(canvas, game().strings.grouped(std::to_string(points)), row.cut_right(size * 3.6),
                            {size + 3, palette::kInk, Align::right});
        engine::draw_fitted(canvas, label, row, {size, palette::kInk});
    };
    item("icon-paws", say("result.speed", {{"seconds", stopwatch_text(world.ticks)}}), score.speed, 20);
    item("icon-clock", say("result.time-left", {{"seconds", stopwatch_text(world.ticks_left)}}), score.time_left, 20);
    if (world.stage->grain > 0)
        item("grain", say("result.grain", {{"taken", world.grain}, {"all", world.stage->grain}}), score.grain, 20);
    if (world.beaten > 0) item("shell", say("result.creatures", {{"count", world.beaten}}), score.creatures, 20);
    canvas.fill(room.cut_top(14).centred(room.w, 3), palette::kSand);
    item("icon-star", say("result.score"), score.total(), 28);
    const std::string line = closing_line();
    if (!line.empty()) {
        const Rect strip = room.cut_bottom(58, 4);
        canvas.rounded(strip, 12, palette::kStraw);
        const TextStyle style{18, palette::kInk, Align::centre};
        engine::draw_wrapped(
            canvas, line, strip.centred(strip.w - 20, canvas.text_width(line, style) > strip.w - 20 ? 50 : 25), style);
    }
    result_.medals.empty() ? canvas.sprite("mouse-cheer-1", room)
                           : draw_medals(canvas, room.centred(room.w, std::min(room.h, 96.0)));
}

std::string ResultScreen::closing_line() const {
    const World& world = world_;
    const std::int64_t score = score_of(world).total();
    if (result_.attempt.is_assisted()) return say("result.assisted");
    if (result_.total_before) return say("result.running-total", {{"total", *result_.total_before + score}});
    if (!result_.best_before) return "";
    const Record& best = *result_.best_before;
    if (score > best.score) return say("result.new-best", {{"score", best.score}});
    if (world.ticks < best.ticks) return say("result.new-fastest", {{"seconds", stopwatch_text(best.ticks)}});
    return say("result.best", {{"score", best.score}, {"seconds", stopwatch_text(best.ticks)}});
}

void ResultScreen::draw_loss(const Canvas& canvas, Rect room) const {
    canvas.sprite("mouse-sad", room.cut_top(210, 10));
    engine::draw_wrapped(canvas, say("result." + keyword(world_.outcome) + "-text"), room, body_text(Align::centre));
}

}  // namespace granary
