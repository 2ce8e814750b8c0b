#include "game/screens/journey/level_select.hpp"

#include <utility>

#include "game/view/countryside.hpp"

namespace granary {
namespace {

constexpr std::size_t kCardsOnPage = 12;

std::string card_id(std::size_t level) { return "level-" + std::to_string(level + 1); }

}  // namespace

LevelSelect::LevelSelect(Game& game, SharedPackFile file)
    : PackScreen(game, std::move(file)), pages_(chapters_of(file_->pack, kCardsOnPage)) {
    show_level(scorecard_.next_level());
}

void LevelSelect::resume() {
    const std::size_t next_before = scorecard_.next_level();
    PackScreen::resume();
    if (scorecard_.next_level() != next_before) show_level(scorecard_.next_level());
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

void LevelSelect::layout(const Canvas& canvas) {
    constexpr Point most{1160, 660};
    constexpr double header_height = 92;
    constexpr double card_height = 224;
    constexpr std::size_t least_columns = 5;
    constexpr double pages_width = 220;
    constexpr int upright_columns = 3;
    Rect room = is_phone() ? canvas.bounds().inset(kGap, kGapSmall)
                           : canvas.bounds().centred(std::min(canvas.bounds().w - (2 * kGapWide), most.x), most.y);
    header_ = room.cut_top(is_phone() ? kTouchTarget + kGapSmall : header_height, is_phone() ? kGapWide : kGapLarge);
    Rect footer =
        is_sideways() ? header_.centred(header_.w, kTouchTarget) : room.cut_bottom(target(kButtonHeight), kGap);
    if (is_sideways()) {
        header_.cut_left(kButtonWidth, kGapSmall);
        header_.cut_right(pages_width, kGapSmall);
    }
    lay_out_header(canvas);
    const LevelRange& page = pages_[page_];
    const int columns =
        is_upright() ? upright_columns : static_cast<int>(std::max(least_columns, (page.count + 1) / 2));
    const std::size_t rows = is_upright() ? kCardsOnPage / upright_columns : 2;
    Grid cards(Rows::at_most(room, rows, card_height, kGapWide), columns, is_upright() ? kGapSmall : kGapWide);
    for (std::size_t level = page.first; level < page.first + page.count; ++level)
        button(card_id(level), cards.next(), {game().level_name(file_->pack, level), "", kOwnDrawing},
               [this, level] { play(level); });

    back_button(footer.cut_left(kButtonWidth));
    if (pages_.size() > 1) {
        stepper("page", footer.cut_right(pages_width),
                say("levels.page", {{"number", page_ + 1}, {"all", pages_.size()}}), [this](int step) {
                    turn_page(step);
                    form().focus("page");
                });
    }
}

void LevelSelect::lay_out_header(const Canvas& canvas) {
    constexpr double tally_width = 360;
    constexpr TextStyle title_text{34, palette::kInk};
    constexpr double figures_width = 220;
    const TextStyle figure_text = is_phone() ? TextStyle{kTextLarge, palette::kInk} : heading_text();
    Rect inside = face_of(header_).inset(is_phone() ? kGapWide : kGapLarge, kGapSmall);
    Rect tally = inside.cut_right(is_phone() ? figures_width : tally_width, kGap);
    const std::string chapter = game().words(chapter_of(file_->pack, pages_[page_].first));
    if (!chapter.empty() && !is_phone()) caption(game().pack_name(*file_), inside.cut_top(kLineHeight), small_text());
    caption(chapter.empty() ? game().pack_name(*file_) : chapter, inside, is_phone() ? figure_text : title_text);

    const Scorecard::Totals totals = scorecard_.totals();
    if (!is_phone())
        caption(say("levels.won", {{"won", totals.won}, {"all", file_->pack.levels.size()}}),
                tally.cut_top(kLineHeight), small_text(Align::right));
    const auto figure_with_icon = [&](const std::string& figure) {
        caption(figure, tally.cut_right(canvas.text_width(figure, figure_text) + 2, kGapSmall), figure_text);
        return tally.cut_right(kIconLarge, kGapWide);
    };
    score_icon_ = figure_with_icon(game().strings.grouped(std::to_string(totals.score)));
    medal_icon_ = figure_with_icon(std::to_string(totals.medals) + "/" + std::to_string(totals.medals_offered));
}

void LevelSelect::draw(const Canvas& canvas, double /*blend*/) {
    draw_countryside(canvas, 0);
    draw_panel(canvas, header_);
    canvas.sprite("icon-star", score_icon_);
    canvas.sprite("medal-finish", medal_icon_);
    for (std::size_t card = 0; card < pages_[page_].count; ++card) draw_level(canvas, pages_[page_].first + card);
    draw_form(canvas, form());
}

void LevelSelect::draw_level(const Canvas& canvas, std::size_t level) const {
    constexpr double beside_picture = 112;  // what the rest takes of a card's height
    constexpr Point lock_size{52, 52};
    constexpr Colour locked_shade = palette::kNight.faded(0.72);
    constexpr double corner_side = 38;
    constexpr Point corner_overhang{6, 8};
    constexpr double narrow_card = 170;
    const Widget& widget = *form().find(card_id(level));
    const Rect card = widget.rect;
    draw_card(canvas, card, form().focus_id() == widget.id);
    Rect inside = face_of(card).inset(kGapSmall);
    const Rect picture = inside.cut_top(card.h - beside_picture, kGapTight);
    thumbnails_[level - pages_[page_].first].draw(canvas, picture);
    if (!scorecard_[level].is_open) {
        canvas.rounded(picture, kRadiusSmall, locked_shade);
        canvas.sprite("icon-lock", picture.centred(lock_size));
    }
    Rect corners = card.inset(corner_overhang * -1).cut_top(corner_side);
    draw_badge(canvas, corners.cut_left(corner_side), file_->journey.label_of(level));
    if (scorecard_[level].is_won) canvas.sprite("icon-check", corners.cut_right(corner_side));
    const std::vector<Medal>& medals = scorecard_[level].medals;
    Rect shelf = inside.cut_bottom(kIconMedium).centred(kIconLarge * static_cast<double>(medals.size()), kIconMedium);
    for (const Medal& medal : medals) canvas.sprite(medal.sprite(), shelf.cut_left(kIconLarge));
    engine::draw_fitted(canvas, widget.text, inside.cut_top(kIcon).inset(-kGapTight - 1, 0),
                        {card.w < narrow_card ? kTextNote : kTextBody, palette::kInk, Align::centre});
    engine::draw_fitted(canvas, standing_of(level), inside, small_text(Align::centre));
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
