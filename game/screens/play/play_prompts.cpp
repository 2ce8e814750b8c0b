// What the play screen says while a level is on.
#include <utility>

#include "game/screens/controls.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/view/object_art.hpp"

namespace granary {

HudText PlayScreen::hud_text() const {
    HudText text{"", game().level_name(*session_.pack, session_.index), ""};
    text.is_untimed = attempt_.is_untimed();
    text.can_pause = !game().uses_touch;
    if (session_.file) {
        text.badge = session_.file->journey.label_of(session_.index);
        text.subtitle = game().words(chapter_of(*session_.pack, session_.index));
        const std::string pack_name = game().words(session_.pack->details.name);
        if (text.subtitle.empty() && pack_name != game().level_name(*session_.pack, session_.index))
            text.subtitle = pack_name;
    }
    if (const FriendRun* const other = race().challenger()) {
        const Stage& stage = *attempt_.world().stage;
        text.subtitle = say("friends.to-beat",
                            {{"name", name_of_friend(game(), other->by)},
                             {"by", measure_text(game(), stage, measure_of(stage, other->ticks, other->moves))}});
    }
    text.par = session_.level().par;
    text.par_moves = session_.level().par_moves;
    mode_->add_to_hud(text);
    if (attempt_.world().has_started() && !attempt_.is_over()) {
        text.score = score_so_far(attempt_.world_on_time()).total() +
                     (std::exchange(text.is_score_a_record, false) ? 0 : text.score.value_or(0));
    }
    if (mode_->takes_keys() && (attempt_.is_assisted() || speed_percent() < kFullSpeed))
        text.subtitle = say(attempt_.was_helped() || speed_percent() < kFullSpeed ? "play.assisted" : "play.rewound");
    return text;
}

void PlayScreen::describe(engine::Outline& outline) const {
    outline.facts.emplace_back("level", std::to_string(session_.index + 1));
    outline.facts.emplace_back("outcome", keyword(attempt_.world().outcome));
    outline.facts.emplace_back("moves", std::to_string(attempt_.world().pieces.moves));
    const Cell place = attempt_.world().mouse.cell();
    outline.facts.emplace_back("place", std::to_string(place.x) + "," + std::to_string(place.y));
    outline.texts = {game().level_name(*session_.pack, session_.index), hud_text().subtitle,
                     game().words(session_.level().hint), notice_text()};
}

std::string PlayScreen::sign_text() const {
    const Object* const sign = sign_in_reach(attempt_.world());
    return sign == nullptr ? "" : game().words(sign->get<Text>(Property::text).value_or(Text{}));
}

std::string PlayScreen::notice_text() const {
    constexpr std::array arrows{"→", "↓", "←", "↑"};
    if (refusal_ticks_ > 0) return refusal_;
    const StepGuide::Advice* const advice = guide_.advice();
    if (advice == nullptr || attempt_.is_won()) return sign_text();
    std::string moves;
    for (const Move move : std::span(advice->moves).first(std::min(StepGuide::kMovesShown, advice->moves.size())))
        moves += " " + (move == Move::wait ? say("play.wait") : arrows[static_cast<std::size_t>(move)]);
    return say("guide." + keyword(advice->kind), {{"moves", moves}, {"count", advice->undos}});
}

void PlayScreen::draw_touch_prompts(const Canvas& canvas) const {
    if (!mode_->takes_keys() || (attempt_.world().has_started() && (!is_held_ || touch_needs().steps))) return;
    const bool has_pad = touch_needs().pad;
    std::string text = is_held_ ? say("touch.resume") : game().words(session_.level().hint);
    const char* const gap = is_upright() ? "\n" : " ";  // in a low window, a second line covers a row of the level
    if (!is_held_ && !has_pad)
        text += (text.empty() ? "" : gap) + say(touch_needs().steps ? "touch.steps" : "touch.swipe");
    draw_hint_lines(canvas, text, level_room_.inset(kGapSmall), has_pad ? Edge::top : Edge::bottom);
}

/// Only while the clock stands or in a puzzle, so that they hide nothing from a mouse in a hurry.
void PlayScreen::draw_prompts(const Canvas& canvas) const {
    constexpr int watch_hint_ticks = 3 * rules::kTicksPerSecond;
    const World& world = attempt_.world();
    const Point bottom = bottom_hints_anchor(canvas);
    if (!mode_->takes_keys() && world.ticks < watch_hint_ticks) {
        draw_key_hints(canvas, mode_->own_hints(), bottom);
        return;
    }
    const bool is_puzzle = world.stage->is_step_puzzle() && mode_->takes_keys();
    if (world.has_started() && !is_held_ && !is_puzzle) return;
    std::vector<KeyHint> hints;
    const auto add = [&](std::initializer_list<Control> controls, const std::string& action) {
        std::string keys;
        for (const Control control : controls) keys += (keys.empty() ? "" : " ") + label_of(game(), control);
        hints.push_back({keys, say(action)});
    };

    if (is_held_ && !is_puzzle) add({Control::rewind}, "control.rewind");
    if (steering_3d_) {
        add({Control::up}, "play.run");
        add({Control::left, Control::right}, "play.turn");
    } else {
        add({Control::left, Control::up, Control::down, Control::right}, is_puzzle  ? "play.move"
                                                                         : is_held_ ? "play.resume"
                                                                                    : "play.run");
    }
    if (world.pieces.tom_target) add({Control::jump}, "play.wait");
    if (world.stage->census[Tile::bait] > 0) add({Control::fire}, "play.drop");
    if (is_puzzle) add({Control::rewind}, "play.undo");
    if (world.stage->view == View::side) add({Control::jump}, "control.jump");
    if (world.stage->offers(Tile::fire_flower)) add({Control::fire}, "control.fire");
    if (world.stage->census[Tile::timber] > 0) add({Control::up}, "play.scamper");
    if (world.stage->view == View::side && world.stage->has_burrows()) add({Control::down}, "play.burrow");
    if (world.stage->view == View::maze && (!is_puzzle || steering_3d_))
        add({Control::view}, steering_3d_ ? "play.from-above" : "control.view");
    if (view_->offers_whole_map(canvas, world)) add({Control::map}, "control.map");
    add({Control::way}, "control.way");
    for (KeyHint& hint : mode_->own_hints()) hints.push_back(std::move(hint));
    while (hints.size() > 1 && width_of(canvas, hints) + kGapLarge > canvas.bounds().w) hints.pop_back();
    if (const KeyHint hint{"", game().words(session_.level().hint)}; !hint.action.empty()) {
        // It shares the keys' line where it can, since a second line covers a row of the level.
        const bool fits = width_of(canvas, hints) + width_of(canvas, {hint}) < canvas.bounds().w;
        if (fits) hints.insert(hints.begin(), hint);
        if (!fits && !world.has_started())
            draw_hint_lines(canvas, hint.action, level_room_.inset(kGapSmall, kKeyHintsPitch + kGapTight),
                            Edge::bottom);
    }
    draw_key_hints(canvas, hints, bottom);
}

}  // namespace granary
