#include "game/screens/daily_screen.hpp"

#include <utility>

#include "engine/platform/clipboard.hpp"
#include "game/files/pack_writer.hpp"
#include "game/screens/packs/share_screen.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/screens/wait_dialog.hpp"
#include "game/view/time_text.hpp"

namespace granary {
namespace {

std::string daily_card_id(std::size_t level) { return "level-" + std::to_string(level + 1); }

SharedPackFile as_daily_file(const Game& game, Pack pack, Day day) {
    constexpr std::array<const char*, kDailyLevels> names{"daily.maze", "daily.cats", "daily.first", "daily.second",
                                                          "daily.third"};
    pack.details.name = Text::plain(game.strings("daily.title") + " " + day_text(day));
    pack.levels.front().chapter = pack.details.name;
    for (std::size_t level = 0; level < names.size(); ++level)
        pack.levels[level].name = Text::plain(game.strings(names[level]));
    return parse_pack(write_pack(pack, nullptr).bytes, game.resources.packs() / "daily.yaml");
}

}  // namespace

DailyScreen::DailyScreen(Game& game, Day day, SharedPackFile file)
    : Sheet(game), day_(day), file_(std::move(file)), scorecard_(game.progress, *file_) {
    for (const Level& level : file_->pack.levels) thumbnails_.emplace_back(level);
    DailyScreen::resume();
}

void DailyScreen::resume() {
    scorecard_ = Scorecard(game().progress, *file_);
    form().focus(scorecard_.totals().won == kDailyLevels ? "copy" : "play");
}

void DailyScreen::play(std::size_t level) {
    Session session = Session::of_pack(file_, level);
    session.has_closing_screen = false;
    game().screens.push<PlayScreen>(game(), std::move(session));
}

void DailyScreen::challenge() {
    Pack runs = file_->pack;
    bool has_helped_win = false;
    for (std::size_t level = 0; level < kDailyLevels; ++level) {
        // The message is short enough only without them, and a run proves its level as well.
        runs.levels[level].proof = runs.levels[level].grain_proof = "";
        runs.levels[level].origin.reset();
        if (const Record* const best = scorecard_[level].record) runs.levels[level].runs = {{"", best->recording}};
        has_helped_win = has_helped_win || (scorecard_[level].is_won && scorecard_[level].record == nullptr);
    }
    const auto signed_by = [runs](const std::string& name) {
        Pack pack = runs;
        for (Level& level : pack.levels) {
            for (NamedRun& run : level.runs) run = named_run(name, recording_in(run.recording).value_or(Recording{}));
        }
        return pack;
    };
    game().screens.push<ShareScreen>(game(), say("friends.challenge-title"),
                                     std::vector<Offer>{{.label = "", .pack = signed_by, .has_run = true}},
                                     has_helped_win ? say("daily.without-help") : "");
}

std::string DailyScreen::outcome_of(std::size_t level) const {
    const Scorecard::Entry& entry = scorecard_[level];
    const std::optional<int> par = file_->pack.levels[level].par_moves;
    if (entry.record == nullptr) return say(entry.is_won ? "levels.assisted" : "levels.not-won");
    return par ? say("daily.moves", {{"count", entry.record->moves}, {"par", *par}})
               : say("daily.seconds", {{"seconds", stopwatch_text(entry.record->ticks)}});
}

std::string DailyScreen::result_text() const {
    constexpr std::array<const char*, kDailyLevels> marks{"🌿", "🐈", "🧩", "🧩", "🧩"};
    std::string text =
        say("daily.result", {{"day", day_text(day_)}, {"won", scorecard_.totals().won}, {"all", kDailyLevels}});
    for (std::size_t level = 0; level < marks.size(); ++level) {
        text += std::string("\n") + marks[level] + " ";
        for (const Medal& medal : scorecard_[level].medals) text += medal.is_earned ? "⭐" : "⬜";
        text += " " + outcome_of(level);
    }
    const int streak = streak_on(day_, game().progress);
    return streak == 0 ? text : text + "\n🔥 " + say("daily.streak", {{"count", streak}});
}

void DailyScreen::layout(const Canvas& canvas) {
    constexpr Point size{960, 450};
    constexpr std::size_t button_count = 4;
    auto [heading, body, buttons] = lay_out_frame(canvas, size, say("daily.title"), button_count);
    const int streak = streak_on(day_, game().progress);
    paragraph(day_text(day_) + " · " +
                  (streak > 0 ? say("daily.streak", {{"count", streak}}) : say("daily.no-streak")) + "\n" +
                  say(scorecard_.totals().won == kDailyLevels ? "daily.done" : "daily.help"),
              body.cut_bottom(help_height() + kGapTight, kGap), label_text());
    Columns columns(body, kDailyLevels, kGap);
    Rows rows = Rows::filling(body, kDailyLevels, kGapSmall);
    for (std::size_t level = 0; level < kDailyLevels; ++level)
        button(daily_card_id(level), is_upright() ? rows.next() : columns.next(),
               {game().level_name(file_->pack, level), "", kOwnDrawing}, [this, level] { play(level); });
    button("play", buttons.next(), {say("title.play"), "icon-play", kGoButton},
           [this] { play(scorecard_.next_level()); });
    button("copy", buttons.next(), {say("daily.copy"), "icon-copy"}, [this] {
        engine::set_clipboard_text(result_text());
        game().toasts.show(say("daily.copied"));
    }).enabled = scorecard_.totals().won > 0;
    button("share", buttons.next(), {say("friends.challenge"), "icon-share"}, [this] { challenge(); }).enabled =
        scorecard_.totals().score > 0;
    back_button(buttons.next());
}

void DailyScreen::draw_pictures(const Canvas& canvas) {
    constexpr double words_height = 90;
    constexpr double picture_share = 1.0 / 3;
    constexpr std::size_t line_count = 3;
    for (std::size_t level = 0; level < kDailyLevels; ++level) {
        const Widget& card = *form().find(daily_card_id(level));
        draw_card(canvas, card.rect, form().focus_id() == card.id);
        Rect inside = face_of(card.rect).inset(kGapSmall, is_upright() ? kGapTight : kGapSmall);
        thumbnails_[level].draw(
            canvas, is_upright() ? inside.cut_left(inside.w * picture_share) : inside.cut_top(inside.h - words_height));
        Rows lines = Rows::filling(inside, line_count, 0);
        engine::draw_fitted(canvas, card.text, lines.next(), body_text(Align::centre));
        engine::draw_fitted(canvas, outcome_of(level), lines.next(), note_text(Align::centre));
        const std::vector<Medal>& medals = scorecard_[level].medals;
        Rect shelf = lines.next();
        shelf = shelf.centred(kIconLarge * static_cast<double>(medals.size()), shelf.h);
        for (const Medal& medal : medals) canvas.sprite(medal.sprite(), shelf.cut_left(kIconLarge));
    }
}

void open_daily_run(Game& game, Day day) {
    wait_for(
        game, game.strings("daily.making"), [day](const Budget& budget) { return daily_pack(day, budget); },
        [&game, day](std::optional<Pack> pack) {
            game.screens.push<DailyScreen>(game, day, as_daily_file(game, std::move(pack).value(), day));
        });
}

}  // namespace granary
