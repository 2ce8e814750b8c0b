#include "game/screens/records_screen.hpp"

#include <fmt/format.h>

#include "engine/media/text_layout.hpp"
#include "game/view/time_text.hpp"

namespace granary {

RecordsScreen::RecordsScreen(Game& game) : Sheet(game), scorecard_(game.progress, *game.campaign) {
    form().focus("back");
}

void RecordsScreen::layout(const Canvas& canvas) {
    constexpr Point size{970, 600};
    constexpr double runs_width = 370;
    constexpr double runs_share = 0.4;
    constexpr TextStyle section_text{kTextBody, palette::kHedge};
    auto [heading, body, buttons] = lay_out_frame(canvas, size, say("records.title"));
    back_button(heading.cut_right(kButtonWidth));
    runs_ = cut_aside(body, runs_width, body.h * runs_share);
    campaign_ = body;
    caption(game().pack_name(*game().campaign), campaign_.cut_top(kCompactHeight, kGapTight), section_text);
    caption(say("records.runs"), runs_.cut_top(kCompactHeight, kGapTight), section_text);
}

void RecordsScreen::draw_pictures(const Canvas& canvas) {
    draw_campaign(canvas, campaign_);
    draw_runs(canvas, runs_);
}

void RecordsScreen::draw_totals(const Canvas& canvas, Rect row, const std::string& name,
                                const Scorecard::Totals& totals) const {
    constexpr std::size_t figure_count = 4;
    constexpr double name_width = 165;
    row = row.inset(kGap, is_upright() ? 2 : kGapTight);
    engine::draw_fitted(canvas, name, is_sideways() ? row.cut_left(name_width) : row.cut_top(row.h / 2), body_text());
    Columns places(row, figure_count, kGapTight);
    const auto figure = [&](const char* icon, const std::string& text) {
        Rect place = places.next();
        canvas.sprite(icon, place.cut_left(kIcon, kGapTight));
        engine::draw_fitted(canvas, text, place, {kTextLabel, palette::kBark});
    };
    figure("icon-check", fmt::format("{}/{}", totals.won, totals.levels));
    figure("medal-finish", fmt::format("{}/{}", totals.medals, totals.medals_offered));
    figure("icon-clock", clock_text(static_cast<int>(totals.ticks / rules::kTicksPerSecond)));
    figure("icon-star", game().strings.grouped(std::to_string(totals.score)));
}

void RecordsScreen::draw_campaign(const Canvas& canvas, Rect room) const {
    const Pack& pack = game().campaign->pack;
    const std::vector<LevelRange> chapters = chapters_of(pack, pack.levels.size());
    Rows rows = Rows::filling(room, chapters.size() + 1, kGapSmall);
    for (const LevelRange& chapter : chapters) {
        const Rect row = rows.next();
        draw_well(canvas, row, std::nullopt);
        draw_totals(canvas, row, game().words(chapter_of(pack, chapter.first)),
                    scorecard_.totals(chapter.first, chapter.count));
    }
    canvas.rounded(rows.rest(), kRadius, palette::kStraw);
    draw_totals(canvas, rows.rest(), say("records.all"), scorecard_.totals());
}

void RecordsScreen::draw_runs(const Canvas& canvas, Rect room) const {
    constexpr double total_width = 90;
    constexpr double date_width = 104;
    constexpr double notice_height = 80;
    draw_well(canvas, room, std::nullopt);
    room = room.inset(kGap, kGapSmall);
    const std::vector<Run> runs = game().progress.runs(game().classic->id());
    if (runs.empty())
        engine::draw_wrapped(canvas, say("records.no-runs"), room.centred(room.w, notice_height),
                             small_text(Align::centre));
    Rows rows = Rows::filling(room, Progress::kRunsKept, 0);
    int place = 0;
    for (const Run& run : runs) {
        Rect row = rows.next();
        draw_badge(canvas, row.cut_left(kIconMedium, kGapSmall).centred(kLeadHeight, kLeadHeight),
                   std::to_string(++place));
        engine::draw_fitted(canvas, game().strings.grouped(std::to_string(run.total)), row.cut_left(total_width),
                            {kTextLead, palette::kInk});
        engine::draw_fitted(canvas, date_text(run.started), row.cut_right(date_width), small_text(Align::right));
        engine::draw_fitted(canvas, say("records.mazes", {{"count", run.levels}}), row, small_text());
    }
}

}  // namespace granary
