#include "game/screens/play/result_screen.hpp"

#include <utility>

#include "game/campaign/wins.hpp"
#include "game/files/values.hpp"
#include "game/screens/play/defeat.hpp"
#include "game/view/route_line.hpp"
#include "game/view/run_map.hpp"
#include "game/view/time_text.hpp"

namespace granary {

ResultScreen::ResultScreen(Game& game, Result result, Choices choices, Action leave)
    : ChoiceScreen(game, std::move(choices)),
      result_(std::move(result)),
      leave_(std::move(leave)),
      world_(result_.attempt.world_on_time()) {
    const Record run = record_of(result_.attempt);
    medals_of_run_ = medals_of(result_.level, result_.attempt.is_assisted() ? nullptr : &run,
                               result_.attempt.was_helped() ? RewoundWins{} : RewoundWins{true, run.has_all_grain});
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

std::string ResultScreen::title() const {
    return say(result_.is_replay && result_.attempt.is_won() ? "result.replay-won" : "result." + ending_word(world_));
}

void ResultScreen::describe(engine::Outline& outline) const {
    outline.texts = {title()};
    if (!result_.attempt.is_won()) return;
    outline.texts.push_back(say("result.score") + " " +
                            game().strings.grouped(std::to_string(score_of(world_).total())));
    outline.texts.push_back(closing_line());
}

void ResultScreen::layout(const Canvas& canvas) {
    constexpr Point size{980, 610};
    constexpr double below_centre = 36;  // so that the top bar shows
    constexpr double padding = 20;
    constexpr double words_width = 340;
    constexpr double title_height = 72;
    constexpr double sad_mouse_height = 210;
    constexpr double phone_details = 380;
    panel_ = is_phone() ? canvas.bounds().inset(kGapTight) : canvas.bounds().centred(size).moved({0, below_centre});
    map_ = face_of(panel_).inset(is_phone() ? Point{kGapWide, kGapSmall} : Point{padding, padding});
    is_upright() ? stack_buttons(map_)
                 : lay_out_buttons(canvas, map_.cut_bottom(target(kButtonHeight), is_phone() ? kGapSmall : kGapWide));
    Rect words = is_upright() ? map_.cut_bottom(phone_details, kGapTight)
                              : map_.cut_right(is_phone() ? phone_details : words_width, kGapLarge);
    if (world_.stage->view == View::maze) legend_ = map_.cut_bottom(kLineHeight, kGap);
    Rect& head = is_phone() ? map_ : words;
    title_ = head.cut_top(title_height);
    caption(result_.level_name, head.cut_top(kLeadHeight, kGap), {kTextLead, palette::kBark, Align::centre});
    details_ = result_.attempt.is_won() ? words : words.cut_top(sad_mouse_height, kGap);
    if (!result_.attempt.is_won())
        paragraph(say(world_.pieces.tom_target == world_.last_centre ? "result.caught-by-tom-text"
                                                                     : "result." + ending_word(world_) + "-text"),
                  words, body_text(Align::centre));
}

void ResultScreen::stack_buttons(Rect& room) {
    const int rows = engine::ceil_div(static_cast<int>(choices_.size()), 2);
    Grid places({room.cut_bottom((rows * (kTouchTarget + kGapTight)) - kGapTight, kGapSmall), kTouchTarget, kGapTight},
                2, kGapTight);
    for (const Choice& choice : choices_)
        add_button(choice, places.next(), &choice == choices_.data() ? kGoButton : kButton);
}

/// Each button gets the width that its words need, and a share of the rest.
void ResultScreen::lay_out_buttons(const Canvas& canvas, Rect row) {
    constexpr std::size_t most_with_icons = 5;
    constexpr double padding = 20;
    const bool has_icons = choices_.size() <= most_with_icons + (shows_keys() ? 0 : 1);
    const auto note_of = [this](const Choice& choice) {
        if (choices_.size() > most_with_icons + 1 && choice.key != SDLK_ESCAPE && !choice.control) return std::string();
        return &choice == choices_.data() && key_of(choice).empty() ? prompt("key.enter") : key_of(choice);
    };
    const auto width_of = [&](const Choice& choice) {
        return canvas.text_width(game().strings.say(choice.label), {kTextLead}) +
               room_for_keycap(canvas, note_of(choice)) + padding + (has_icons ? kIconLarge : 0);
    };
    double spare = row.w + kGapSmall;
    for (const Choice& choice : choices_) spare -= width_of(choice) + kGapSmall;
    for (const Choice& choice : choices_) {
        Widget& added = add_button(
            choice, row.cut_left(width_of(choice) + (spare / static_cast<double>(choices_.size())), kGapSmall),
            &choice == choices_.data() ? kGoButton : kButton);
        added.note = note_of(choice);
        if (!has_icons) added.icon.clear();
    }
}

void ResultScreen::draw_pictures(const Canvas& canvas) {
    constexpr double title_size = 54;
    const bool is_won = result_.attempt.is_won();
    const Way& trail = result_.attempt.trail();
    draw_run_map(canvas, map_, {result_.art, world_, trail, shortest(), result_.level.night});
    if (world_.stage->view == View::maze) {
        Columns legends(legend_, 2, kGap);
        const bool counts_moves = world_.stage->has_step_rules;
        draw_line_legend(canvas, legends.next(), kRunLine,
                         counts_moves ? say("result.your-moves", {{"count", world_.pieces.moves}})
                                      : say("result.your-way", {{"count", trail.steps}}));
        if (shortest() != nullptr && !shortest()->empty())
            draw_line_legend(
                canvas, legends.next(), kShortestLine,
                say(counts_moves ? "result.fewest-moves" : "result.shortest", {{"count", shortest()->steps}}));
    }
    draw_logo_text(canvas, title(), title_.centre(), title_size);
    is_won ? draw_score(canvas, details_) : canvas.sprite("mouse-sad", details_);
}

void ResultScreen::draw_medals(const Canvas& canvas, const Rect& room) const {
    constexpr double glow_side = 96;
    constexpr double new_side = 64;
    constexpr double earlier_side = 44;
    Columns places(room.centred(room.w, std::min(room.h, glow_side)), result_.medals.size(), kGapTight);
    for (std::size_t i = 0; i < result_.medals.size(); ++i) {
        const Medal& medal = result_.medals[i];
        Rect place = places.next();
        engine::draw_fitted(
            canvas,
            medal.kind == Medal::Kind::par && result_.level.par_moves
                ? say("medal.par-moves", {{"moves", *result_.level.par_moves}})
                : say("medal." + medal.name(), {{"seconds", decimal_text(result_.level.par.value_or(Decimal{}))}}),
            place.cut_bottom(kLineHeight), note_text(Align::centre));
        const bool is_of_this_run = medals_of_run_[i].is_earned;
        if (is_of_this_run) canvas.sprite("glow", place.centred(glow_side, glow_side));
        canvas.sprite(medal.sprite(),
                      place.centred(is_of_this_run ? new_side : earlier_side, std::min(new_side, place.h)));
    }
}

void ResultScreen::draw_score(const Canvas& canvas, Rect room) const {
    struct RowLook {
        double height;
        double label_size;
        double points_size;
        double points_width;
    };
    constexpr RowLook part{36, kTextBody, kTextLarge, 72};
    constexpr RowLook total{52, 28, 31, 101};
    constexpr double rule_thickness = 3;
    constexpr double strip_height = 58;
    const Score score = score_of(world_);
    const auto item = [&](const char* icon, const std::string& label, std::int64_t points, const RowLook& look) {
        Rect row = room.cut_top(look.height);
        canvas.sprite(icon, row.cut_left(kIconMedium, kGap));
        engine::draw_fitted(canvas, game().strings.grouped(std::to_string(points)), row.cut_right(look.points_width),
                            {look.points_size, palette::kInk, Align::right});
        engine::draw_fitted(canvas, label, row, {look.label_size, palette::kInk});
    };
    const Stage& stage = *world_.stage;
    item("icon-paws", say("result.speed", {{"seconds", stopwatch_text(world_.ticks)}}), score.speed, part);
    if (stage.has_time_limit)
        item("icon-clock", say("result.time-left", {{"seconds", stopwatch_text(world_.ticks_left)}}), score.time_left,
             part);
    if (stage.grain > 0) {
        item("grain",
             say(score.all_grain > 0 ? "result.all-grain" : "result.grain",
                 {{"taken", world_.grain}, {"all", stage.grain}, {"bonus", score.all_grain}}),
             score.grain + score.all_grain, part);
    }
    if (world_.pieces.stored > 0)
        item("sack-push", say("result.sacks", {{"count", world_.pieces.stored}}), score.sacks, part);
    if (world_.beaten > 0) item("shell", say("result.creatures", {{"count", world_.beaten}}), score.creatures, part);
    canvas.fill(room.cut_top(kGap).centred(room.w, rule_thickness), palette::kSand);
    item("icon-star", say("result.score"), score.total(), total);
    if (const std::string line = closing_line(); !line.empty()) {
        const Rect strip = room.cut_bottom(strip_height, kGapTight);
        canvas.rounded(strip, kRadius, palette::kStraw);
        const double width = strip.w - (2 * kGapSmall);
        const int lines = canvas.text_width(line, label_text()) > width ? 2 : 1;
        engine::draw_wrapped(canvas, line, strip.centred(width, lines * (kLineHeight + 1)), label_text(Align::centre));
    }
    result_.medals.empty() ? canvas.sprite("mouse-cheer-1", room) : draw_medals(canvas, room);
}

std::string ResultScreen::closing_line() const {
    const std::int64_t score = score_of(world_).total();
    if (!result_.news.empty()) return result_.news;
    if (result_.attempt.is_assisted()) return say(result_.attempt.was_helped() ? "result.assisted" : "result.rewound");
    if (result_.total_before) return say("result.running-total", {{"total", *result_.total_before + score}});
    if (!result_.best_before) return "";
    const Record& best = *result_.best_before;
    const bool scores_compare = best.format == world_.stage->format;
    if (scores_compare && score > best.score) return say("result.new-best", {{"score", best.score}});
    if (world_.ticks < best.ticks) return say("result.new-fastest", {{"seconds", stopwatch_text(best.ticks)}});
    return scores_compare ? say("result.best", {{"score", best.score}, {"seconds", stopwatch_text(best.ticks)}}) : "";
}

}  // namespace granary
