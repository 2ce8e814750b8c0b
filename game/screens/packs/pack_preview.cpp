#include "game/screens/packs/pack_preview.hpp"

#include <algorithm>

#include "engine/media/text_layout.hpp"
#include "game/screens/status_icon.hpp"
#include "game/view/skin.hpp"

namespace granary {
namespace {

std::vector<Status> prove_all(const Pack& pack, const Budget& budget) {
    std::vector<Status> statuses;
    for (const Level& level : pack.levels) {
        if (!budget.allows(0)) break;
        const Budget share = budget.for_part(statuses.size(), pack.levels.size()).at_most(kChecksForALevel);
        statuses.push_back(unplayable_reason(level)
                               ? Status::unwinnable
                               : prove(make_stage(level), level.is_new_each_play() ? "" : level.proof, share).status);
    }
    return statuses;
}

}  // namespace

PackPreview::PackPreview(Game& game, SharedPackFile file)
    : game_(game), file_(std::move(file)), scorecard_(game.progress, *file_) {
    proving_ = game.jobs.start([proved = file_](const Budget& budget) { return prove_all(proved->pack, budget); });
    turn_page(0);
}

bool PackPreview::work() {
    if (auto statuses = take_if_done(proving_)) statuses_ = std::move(*statuses);
    return proving_.has_value();
}

void PackPreview::arrange(std::size_t columns, std::size_t rows) {
    if (columns == columns_ && rows == rows_) return;
    columns_ = columns;
    rows_ = rows;
    page_ = 0;
    turn_page(0);
}

std::size_t PackPreview::page_count() const {
    return (file_->pack.levels.size() + levels_on_page() - 1) / levels_on_page();
}

void PackPreview::turn_page(int step) {
    if (step != 0) page_ = (page_ + (step > 0 ? 1 : page_count() - 1)) % page_count();
    const auto levels = std::span(file_->pack.levels).subspan(page_ * levels_on_page());
    thumbnails_.clear();
    for (const Level& level : levels.first(std::min(levels.size(), levels_on_page()))) thumbnails_.emplace_back(level);
}

std::string PackPreview::summary() const {
    return game_.strings(statuses_.empty() ? "packs.proving" : "packs.proved",
                         {{"won", scorecard_.totals().won},
                          {"all", file_->pack.levels.size()},
                          {"proved", std::count(statuses_.begin(), statuses_.end(), Status::winnable)}});
}

void PackPreview::draw(const Canvas& canvas, Rect room) const {
    const PackDetails& details = file_->pack.details;
    engine::draw_fitted(canvas, game_.pack_name(*file_), room.cut_top(kHeadingHeight), heading_text());
    const std::string author = game_.words(details.author);
    engine::draw_fitted(canvas, game_.strings(author.empty() ? "packs.no-author" : "packs.by", {{"author", author}}),
                        room.cut_top(kLineHeight, kGapTight), small_text());
    engine::draw_wrapped(canvas, game_.words(details.description), room.cut_top(2 * kLineHeight, kGapTight),
                         label_text());
    engine::draw_fitted(canvas, summary(), room.cut_top(kLeadHeight, kGap), {kTextLabel, palette::kHedge});
    Grid cards(Rows::filling(room, rows_, kGapSmall), static_cast<int>(columns_), kGap);
    for (std::size_t card = 0; card < thumbnails_.size(); ++card)
        draw_level(canvas, cards.next(), (page_ * levels_on_page()) + card);
}

void PackPreview::draw_level(const Canvas& canvas, Rect card, std::size_t level) const {
    Rect verdict = card.cut_bottom(kLineHeight);
    engine::draw_fitted(canvas, std::to_string(level + 1) + ". " + game_.level_name(file_->pack, level),
                        card.cut_bottom(kLineHeight), {kTextNote, palette::kInk});
    thumbnails_[level % levels_on_page()].draw(canvas, card);
    if (scorecard_[level].is_won)
        canvas.sprite("icon-trophy", card.inset(-kGapTight).cut_top(kIconMedium).cut_right(kIconMedium));
    if (statuses_.empty()) return;
    canvas.sprite(icon_of(statuses_[level]), verdict.cut_left(kIconSmall, kGapTight));
    engine::draw_fitted(canvas, game_.strings("packs." + keyword(statuses_[level])), verdict,
                        {kTextKey, palette::kBark});
}

}  // namespace granary
