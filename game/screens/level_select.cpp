#include "game/screens/level_select.hpp"

#include <utility>

#include "game/files/pack_store.hpp"
#include "game/files/values.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/view/countryside.hpp"
#include "game/view/time_text.hpp"

namespace granary {
namespace {

constexpr std::size_t kCardsOnPage = 12;

std::string card_id(std::size_t level) { return "level-" + std::to_string(level + 1); }

}  // namespace

LevelSelect::LevelSelect(Game& game, SharedPackFile file)
    : GameScreen(game),
      file_(std::move(file)),
      scorecard_(game.progress, *file_),
      pages_(chapters_of(file_->pack, kCardsOnPage)) {
    tie_wins_to_ids(game.progress, *file_);
    show_level(scorecard_.next_level());
}

void LevelSelect::resume() {
    is_resumed_ = true;
    const std::size_t next_before = std::exchange(scorecard_, Scorecard(game().progress, *file_)).next_level();
    if (scorecard_.next_level() != next_before) show_level(scorecard_.next_level());
}

/// The editor may have saved the pack while this screen was covered.
bool LevelSelect::work() {
    if (&game().screens.top() != this || !std::exchange(is_resumed_, false) || !has_changed_on_disk(*file_))
        return false;
    SharedPackFile saved = read_pack(file_->path);
    close();
    game().screens.push<LevelSelect>(game(), std::move(saved));
    return false;
}

void LevelSelect::show_level(std::size_t level) {
    page_ = 0;
    while (level >= pages_[page_].first + pages_[page_].count) ++page_;
    thumbnails_.clear();
    for (std::size_t card = 0; card < pages_[page_].count; ++card) {
        thumbnails_.emplace_back(file_->pack.levels[pages_[page_].first + card]);
    }
    form().focus(card_id(level));
}

void LevelSelect::turn_page(int step) {
    show_level(pages_[(page_ + (step > 0 ? 1 : pages_.size() - 1)) % pages_.size()].first);
}

bool LevelSelect::is_locked(std::size_t level) const {
    return file_ == game().campaign && !scorecard_.is_unlocked(level);
}

void LevelSelect::play(std::size_t level) {
    if (is_locked(level)) {
        game().audio.play("refuse");
        game().toasts.show(say("levels.locked-text", {{"number", level}}));
        return;
    }
    game().audio.play("menu-press");
    game().screens.push<PlayScreen>(game(), Session::of_pack(file_, level));
}

void LevelSelect::layout(const Canvas& canvas) {
    Rect room = canvas.bounds().centred(std::min(canvas.bounds().w - 40, 1160.0), 660);
    header_ = room.cut_top(92, 26);
    const LevelRange& page = pages_[page_];
    const int columns = page.count > 10 ? 6 : 5;
    for (int card = 0; std::cmp_less(card, page.count); ++card) {
        const std::size_t level = page.first + static_cast<std::size_t>(card);
        const int row = card / columns;
        const Rect rect = Rect{room.x, room.y + (row * 242), room.w, 224}.column(card % columns, columns, 16);
        form().add(
            {.id = card_id(level), .rect = rect, .look = kOwnDrawing, .on_press = [this, level] { play(level); }});
    }
    Rect footer = room.cut_bottom(46);
    closing_button("dialog.back", footer.cut_left(170));
    if (pages_.size() > 1) {
        stepper("page", footer.cut_right(220), say("levels.page", {{"number", page_ + 1}, {"all", pages_.size()}}),
                [this](int step) {
                    turn_page(step);
                    form().focus("page");
                });
    }
}

void LevelSelect::draw(const Canvas& canvas, double /*blend*/) {
    draw_countryside(canvas, 0);
    draw_panel(canvas, header_);
    Rect inside = face_of(header_).inset(24, 8);
    Rect tally = inside.cut_right(360, 12);
    const LevelRange& page = pages_[page_];
    const Scorecard::Totals totals = scorecard_.totals();
    const std::string chapter = game().words(chapter_of(file_->pack, page.first));
    if (!chapter.empty()) engine::draw_fitted(canvas, game().pack_name(*file_), inside.cut_top(24), small_text());
    engine::draw_fitted(canvas, chapter.empty() ? game().pack_name(*file_) : chapter, inside, {34, palette::kInk});
    engine::draw_fitted(canvas, say("levels.won", {{"won", totals.won}, {"all", file_->pack.levels.size()}}),
                        tally.cut_top(24), small_text(Align::right));
    const std::string total = game().strings.grouped(std::to_string(totals.score));
    engine::draw_fitted(canvas, total, tally.cut_right(canvas.text_width(total, heading_text()) + 2, 8),
                        heading_text());
    canvas.sprite("icon-star", tally.cut_right(34, 20));
    const std::string medals = std::to_string(totals.medals) + "/" + std::to_string(totals.medals_offered);
    engine::draw_fitted(canvas, medals, tally.cut_right(canvas.text_width(medals, heading_text()) + 2, 6),
                        heading_text());
    canvas.sprite("medal-finish", tally.cut_right(36));
    for (std::size_t card = 0; card < page.count; ++card) draw_level(canvas, page.first + card);
    draw_form(canvas, form());
}

std::string LevelSelect::footnote(std::size_t level) const {
    if (const Record* const best = scorecard_[level].record) {
        return say("levels.best", {{"score", best->score}, {"seconds", stopwatch_text(best->ticks)}});
    }
    if (scorecard_[level].has_changed) return say("levels.changed");
    if (scorecard_[level].is_won) return say("levels.assisted");
    if (scorecard_[level].is_skipped) return say("levels.skipped");
    const Level& shown = file_->pack.levels[level];
    return is_locked(level) ? say("levels.locked") : size_text({shown.width(), shown.height()});
}

void LevelSelect::draw_level(const Canvas& canvas, std::size_t level) const {
    const Rect card = form().find(card_id(level))->rect;
    draw_card(canvas, card, form().focus_id() == card_id(level));
    Rect inside = face_of(card).inset(8);
    const Rect picture = inside.cut_top(112, 4);
    thumbnails_[level - pages_[page_].first].draw(canvas, picture);
    if (is_locked(level)) {
        canvas.rounded(picture, 8, palette::kNight.faded(0.72));
        canvas.sprite("icon-lock", picture.centred(52, 52));
    }
    draw_badge(canvas, {card.x - 6, card.y - 8, 38, 38}, std::to_string(level + 1));
    const std::vector<Medal>& medals = scorecard_[level].medals;
    Rect shelf = inside.cut_bottom(32).centred(36.0 * static_cast<double>(medals.size()), 32);
    for (const Medal& medal : medals) canvas.sprite(medal.sprite(), shelf.cut_left(36));
    if (scorecard_[level].is_won) canvas.sprite("icon-check", {card.right() - 32, card.y - 8, 38, 38});
    engine::draw_fitted(canvas, game().level_name(file_->pack, level), inside.cut_top(28).inset(-5, 0),
                        {card.w < 170 ? 16.0 : 20.0, palette::kInk, Align::centre});
    engine::draw_fitted(canvas, footnote(level), inside, small_text(Align::centre));
}

bool LevelSelect::handle(const InputEvent& event) {
    if (event.is_key(SDLK_PAGEDOWN) || event.scroll.y < 0) {
        turn_page(1);
    } else if (event.is_key(SDLK_PAGEUP) || event.scroll.y > 0) {
        turn_page(-1);
    } else {
        return GameScreen::handle(event);
    }
    return true;
}

}  // namespace granary
