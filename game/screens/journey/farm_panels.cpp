// What lies over the map: the chapter, the harvest, the chosen level's card, and the buttons.
#include "game/files/values.hpp"
#include "game/screens/journey/farm_screen.hpp"
#include "game/screens/journey/level_select.hpp"
#include "game/screens/journey/story_screen.hpp"
#include "game/view/time_text.hpp"

namespace granary {
namespace {

constexpr std::size_t kMostMedals = 3;

}  // namespace

void FarmScreen::lay_out_panels(const Canvas& canvas) {
    constexpr double bar_height = 66;
    constexpr double heading_width = 320;
    constexpr double tally_width = 390;
    constexpr double medals_width = 100;
    constexpr Point card_size{350, 180};
    constexpr double badge_side = 40;
    constexpr double bar_thickness = 15;
    Rect room = canvas.bounds().inset(is_phone() ? kGapSmall : kGap);
    Rect top = room.cut_top(bar_height, kGapTight);
    constexpr std::size_t button_count = 3;
    constexpr double narrow_heading = 250;
    constexpr double least_buttons_width = 320;
    // On a low screen, buttons at the bottom would hide the road.
    const bool has_buttons_on_top = is_sideways() && top.w >= narrow_heading + tally_width + least_buttons_width;
    heading_ = is_upright() ? top : top.cut_left(has_buttons_on_top ? narrow_heading : heading_width);
    tally_ = is_upright() ? room.cut_top(bar_height) : top.cut_right(tally_width);
    Rect buttons =
        is_upright() ? room.cut_bottom(kTouchTarget, kGapSmall) : Rect(room).cut_bottom(target(kControlHeight));
    if (!is_upright()) buttons.w = button_count * kButtonWidth;
    if (has_buttons_on_top) buttons = top.inset(kGapSmall, 0).cut_top(buttons.h);
    card_ = room.cut_bottom(card_size.y);
    if (!is_upright()) card_ = card_.cut_right(card_size.x);

    Rect inside = face_of(heading_).inset(kGapSmall, kGapTight);
    const std::string chapter = game().words(chapter_of(file_->pack, chosen_));
    chapter_badge_ = chapters_.size() > 1 ? inside.cut_left(badge_side, kGap).centred(badge_side, badge_side) : Rect{};
    caption(chapter.empty() ? game().pack_name(*file_) : chapter, inside.cut_top(kIcon), {kTextLead, palette::kInk});
    const LevelRange& range = chapters_[chapter_number()];
    caption(say("levels.won", {{"won", scorecard_.totals(range.first, range.count).won}, {"all", range.count}}), inside,
            {kTextKey, palette::kBark});

    inside = face_of(tally_).inset(kGapSmall, kGapTight);
    Rect medals = inside.cut_right(medals_width, kGap);
    medal_icon_ = medals.cut_left(kIconLarge, kGapTight);
    caption(std::to_string(totals_.medals), medals, {kTextLarge, palette::kInk});
    harvest_icon_ = inside.cut_left(badge_side, kGapSmall);
    harvest_bar_ = inside.cut_bottom(bar_thickness + kGapTight).cut_top(bar_thickness);
    constexpr double label_share = 1.0 / 3;
    caption(say("farm.harvest"), inside.cut_left(inside.w * label_share), {kTextNote, palette::kBark});
    caption(game().strings.grouped(std::to_string(totals_.harvest)) + " / " +
                game().strings.grouped(std::to_string(totals_.harvest_offered)),
            inside, label_text(Align::right));

    lay_out_card();
    const std::optional<std::size_t> scene =
        scorecard_[chosen_].is_open ? file_->journey.scene_for(chosen_) : std::nullopt;
    Columns places(buttons, button_count, kGapSmall);
    back_button(places.next());
    button("list", places.next(), {say("farm.list"), "icon-list"}, [this] {
        game().screens.push<LevelSelect>(game(), file_);
    }).note = game().uses_pad || !shows_keys() ? "" : "L";
    const bool is_at_the_end = file_->journey.ending && scorecard_[chosen_].is_won &&
                               plan_.stops[chosen_].is_on_main_road && !file_->journey.level_after(chosen_);
    if (is_at_the_end)
        button("story", places.next(), {say("farm.ending"), "icon-file"},
               [this] { game().screens.push<StoryScreen>(game(), *file_->journey.ending); });
    else if (scene)
        button("story", places.next(), {say("farm.story"), "icon-file"}, [this, scene] {
            game().screens.push<StoryScreen>(game(), file_->journey.stones[*scene].scene.value());
        });
    covered_ = {heading_, tally_, card_, buttons};
}

std::string FarmScreen::aim_of(std::size_t level) const {
    const Level& chosen = file_->pack.levels[level];
    const std::string par = chosen.par_moves ? say("medal.par-moves", {{"moves", *chosen.par_moves}})
                            : chosen.par     ? say("medal.par", {{"seconds", decimal_text(*chosen.par)}})
                                             : "";
    const Record* const best = scorecard_[level].record;
    return par + (par.empty() ? "" : " · ") +
           (best == nullptr    ? standing_of(level)
            : chosen.par_moves ? say("farm.best-moves", {{"moves", best->moves}})
                               : say("farm.best", {{"seconds", stopwatch_text(best->ticks)}}));
}

void FarmScreen::lay_out_card() {
    constexpr double badge_side = 44;
    constexpr double play_width = 140;
    Rect inside = face_of(card_).inset(kGap, kGapSmall);
    Rect head = inside.cut_top(badge_side, kGapTight);
    level_badge_ = head.cut_left(badge_side, kGap);
    caption(game().level_name(file_->pack, chosen_), head, {kTextLarge, palette::kInk});
    medals_ = {};
    if (!scorecard_[chosen_].is_open) {
        paragraph(what_opens(chosen_), inside.inset(0, kGap), label_text());
        return;
    }
    caption(aim_of(chosen_), inside.cut_top(kLineHeight + kGapTight, kGapTight), note_text());
    const Rect play_room = inside.cut_right(play_width, kGapSmall);
    button("play", play_room.centred(play_width, std::min(play_room.h, kTouchTarget)),
           {say("title.play"), "icon-play", kGoButton}, [this] { play(chosen_); });
    Columns names(inside.cut_bottom(kLineHeight - kGapTight), kMostMedals, 0);
    for (const Medal& medal : scorecard_[chosen_].medals)
        caption(say("farm.medal-" + medal.name()), names.next(), {kTextTiny, palette::kBark, Align::centre});
    medals_ = inside;
}

void FarmScreen::draw_panels(const Canvas& canvas) const {
    for (const Rect& panel : {heading_, tally_, card_}) draw_panel(canvas, panel);
    if (chapters_.size() > 1) draw_badge(canvas, chapter_badge_, std::to_string(chapter_number() + 1));
    draw_badge(canvas, level_badge_, file_->journey.label_of(chosen_));
    canvas.sprite("sack-push", harvest_icon_);
    canvas.sprite("medal-finish", medal_icon_);
    canvas.rounded(harvest_bar_, harvest_bar_.h / 2, palette::kInk);
    Rect bar = harvest_bar_.inset(2);
    canvas.rounded(bar, bar.h / 2, palette::kBark);
    bar.w =
        std::max(bar.h, bar.w * static_cast<double>(totals_.harvest) / static_cast<double>(totals_.harvest_offered));
    if (totals_.harvest > 0) canvas.rounded(bar, bar.h / 2, palette::kWheat);
    if (!scorecard_[chosen_].is_open) return;
    Columns places(medals_.centred(medals_.w, std::min(medals_.h, kButtonHeight)), kMostMedals, 0);
    for (const Medal& medal : scorecard_[chosen_].medals) canvas.sprite(medal.sprite(), places.next());
}

}  // namespace granary
