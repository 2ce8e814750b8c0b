#include "game/screens/records_screen.hpp"

#include <fmt/chrono.h>

#include "engine/media/text_layout.hpp"
#include "game/view/time_text.hpp"

namespace granary {

RecordsScreen::RecordsScreen(Game& game) : Sheet(game), scorecard_(game.progress, *game.campaign) {
    form().focus("dialog.back");
}

void RecordsScreen::layout(const Canvas& canvas) {
    panel_ = canvas.bounds().centred(970, 600);
    closing_button("dialog.back", face_of(panel_).inset(26, 18).cut_top(42).cut_right(160));
}

void RecordsScreen::draw(const Canvas& canvas, double /*blend*/) {
    draw_sheet(canvas, panel_);
    Rect inside = face_of(panel_).inset(26, 18);
    engine::draw_fitted(canvas, say("records.title"), inside.cut_top(42, 12), heading_text());
    draw_runs(canvas, inside.cut_right(370, 28));
    draw_campaign(canvas, inside);
    draw_form(canvas, form());
}

void RecordsScreen::draw_totals(const Canvas& canvas, Rect row, const std::string& name,
                                const Scorecard::Totals& totals) const {
    row = row.inset(14, 6);
    engine::draw_fitted(canvas, name, row.cut_top(row.h / 2), {21, palette::kInk});
    int column = 0;
    const auto figure = [&](const char* icon, const std::string& text) {
        Rect place = row.column(column++, 4, 6);
        canvas.sprite(icon, place.cut_left(28, 6));
        engine::draw_fitted(canvas, text, place, {18, palette::kBark});
    };
    figure("icon-check", fmt::format("{}/{}", totals.won, totals.levels));
    figure("medal-finish", fmt::format("{}/{}", totals.medals, totals.medals_offered));
    figure("icon-clock", clock_text(static_cast<int>(totals.ticks / rules::kTicksPerSecond)));
    figure("icon-star", game().strings.grouped(std::to_string(totals.score)));
}

void RecordsScreen::draw_campaign(const Canvas& canvas, Rect room) const {
    const Pack& pack = game().campaign->pack;
    const std::vector<LevelRange> chapters = chapters_of(pack, pack.levels.size());
    engine::draw_fitted(canvas, game().pack_name(*game().campaign), room.cut_top(34, 4), {20, palette::kHedge});
    const double height = ((room.h + 8) / static_cast<double>(chapters.size() + 1)) - 8;
    for (const LevelRange& chapter : chapters) {
        const Rect row = room.cut_top(height, 8);
        draw_well(canvas, row, std::nullopt);
        draw_totals(canvas, row, game().words(chapter_of(pack, chapter.first)),
                    scorecard_.totals(chapter.first, chapter.count));
    }
    canvas.rounded(room, 11, palette::kStraw);
    draw_totals(canvas, room, say("records.all"), scorecard_.totals());
}

void RecordsScreen::draw_runs(const Canvas& canvas, Rect room) const {
    engine::draw_fitted(canvas, say("records.runs"), room.cut_top(34, 4), {20, palette::kHedge});
    draw_well(canvas, room, std::nullopt);
    room = room.inset(14, 8);
    const std::vector<Run> runs = game().progress.runs(game().classic->id());
    if (runs.empty())
        engine::draw_wrapped(canvas, say("records.no-runs"), room.centred(room.w, 80), small_text(Align::centre));
    const double height = room.h / Progress::kRunsKept;
    int place = 0;
    for (const Run& run : runs) {
        Rect row = room.cut_top(height);
        draw_badge(canvas, row.cut_left(32, 8).centred(30, 30), std::to_string(++place));
        engine::draw_fitted(canvas, game().strings.grouped(std::to_string(run.total)), row.cut_left(90),
                            {21, palette::kInk});
        engine::draw_fitted(canvas, fmt::format("{:%Y-%m-%d}", fmt::localtime(run.started / 1000)), row.cut_right(104),
                            small_text(Align::right));
        engine::draw_fitted(canvas, say("records.mazes", {{"count", run.levels}}), row, small_text());
    }
}

}  // namespace granary
