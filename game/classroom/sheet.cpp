#include "game/classroom/sheet.hpp"

#include <fmt/format.h>

#include "game/classroom/maze_svg.hpp"
#include "game/level/words.hpp"
#include "game/solver/solve.hpp"

namespace granary {
namespace {

constexpr std::string_view kSheetStyle = R"(
@page { size: A4; margin: 14mm }
body { font: 11pt/1.4 sans-serif; color: #000; background: #fff; max-width: 182mm; margin: auto }
h1, h2, p { margin: 0 0 2mm; overflow-wrap: anywhere }
h1 { font-size: 17pt }
h2 { font-size: 12pt }
svg { display: block; width: 100% }
.level { break-after: page; break-inside: avoid; margin-bottom: 10mm }
.level svg { max-height: 150mm; margin: 4mm 0 }
.blanks { display: flex; gap: 6mm; margin: 7mm 0 5mm }
.blanks span { flex: 1; border-bottom: 0.5pt solid }
.blanks span:first-child { flex: 2 }
.line { height: 9mm; border-bottom: 0.5pt solid }
.answer { display: inline-block; width: 48%; margin: 0 1% 5mm; vertical-align: top; break-inside: avoid; font-size: 9pt }
.answer svg { max-height: 62mm; margin-bottom: 2mm }
)";

/// One level, with its win if it is wanted.
class Exercise {
public:
    Exercise(const SheetOrder& order, std::size_t index) : order_(order), index_(index), stage_(make_stage(level())) {
        constexpr int most_across = 200;
        if (std::max(level().width(), level().height()) > most_across)
            throw Failure("sheet.too-large", {{"number", index + 1}, {"limit", most_across}});
    }

    std::string title() const {
        const std::string name = level().name.in(order_.strings.language());
        return xml_text(std::to_string(index_ + 1) + ". " +
                        (name.empty() ? order_.strings("play.level", {{"number", index_ + 1}}) : name));
    }

    std::string legend() const {
        std::string text;
        for (const Tile tile : lettered_tiles(*stage_))
            text += fmt::format("{}{} {}", text.empty() ? "" : " · ", static_cast<char>(tile),
                                order_.strings("tile." + std::string(info(tile).name)));
        return xml_text(text);
    }

    std::string task() const {
        const Strings& strings = order_.strings;
        if (level().view == View::side) return xml_text(strings("sheet.task-side"));
        const Need need = stage_->need;
        return xml_text(
            strings(stage_->aim == Aim::plates ? "sheet.task-plates" : "sheet.task") + " " +
            (need == Need{} ? "" : strings("sheet.need", {{"sacks", need.sacks}, {"grain", need.grain}}) + " ") +
            strings("sheet.places", {{"notation", strings(order_.notation.name())}}));
    }

    /// False if no win is found.
    bool find_answer() {
        constexpr std::size_t group = 5;
        const Verdict verdict = solve(stage_, order_.budget());
        const bool is_known = verdict.status == Status::winnable || verdict.way;
        if (is_known) way_ = way_of(stage_, verdict, order_.budget());
        const std::string moves = route_text(verdict);
        std::string grouped;
        for (std::size_t at = 0; at < moves.size(); at += group)
            grouped += (at == 0 ? "" : " ") + moves.substr(at, group);
        answer_ = !is_known       ? order_.strings("sheet.no-answer")
                  : moves.empty() ? ""
                                  : order_.strings("sheet.moves", {{"count", moves.size()}, {"route", grouped}});
        return is_known;
    }

    std::string answer() const { return xml_text(answer_); }
    SvgFigure figure() const { return figure_of(*stage_, way_, order_.notation); }
    std::string inline_svg() const {
        const SvgFigure drawn = figure();
        return fmt::format(R"(<svg viewBox="0 0 {} {}">{}</svg>)", drawn.size.x, drawn.size.y, drawn.elements);
    }

private:
    const Level& level() const { return order_.pack.levels[index_]; }

    const SheetOrder& order_;
    std::size_t index_;
    SharedStage stage_;
    Way way_;
    std::string answer_;
};

}  // namespace

Worksheet sheet_html(const SheetOrder& order) {
    const auto say = [&order](const char* key) { return xml_text(order.strings(key)); };
    const std::string pack_name = xml_text(order.pack.details.name.in(order.strings.language()));
    Worksheet sheet{fmt::format(
        "<!DOCTYPE html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n<title>{}</title>\n<style>{}</style>\n",
        order.strings.language(), pack_name.empty() ? say("sheet.title") : pack_name, kSheetStyle)};
    std::string answers;
    for (const std::size_t index : order.levels) {
        Exercise exercise(order, index);
        sheet.text += fmt::format(
            R"(<section class="level"><h1>{}</h1><p>{}</p><div class="blanks"><span>{}</span><span>{}</span></div><p>{}</p>)"
            R"({}<p>{}</p><p>{}</p><div class="line"></div><div class="line"></div><div class="line"></div></section>)"
            "\n",
            exercise.title(), pack_name, say("sheet.name"), say("sheet.date"), exercise.task(), exercise.inline_svg(),
            exercise.legend(), say("sheet.your-answer"));
        if (!exercise.find_answer()) sheet.unanswered.push_back(std::to_string(index + 1));
        answers += fmt::format(R"(<div class="answer"><h2>{}</h2>{}<p>{}</p></div>)", exercise.title(),
                               exercise.inline_svg(), exercise.answer());
    }
    sheet.text += fmt::format("<h1>{}</h1>\n{}\n</html>\n", say("sheet.answers"), answers);
    return sheet;
}

Worksheet sheet_svg(const SheetOrder& order, bool with_answer) {
    constexpr Cell page{794, 1123};  // A4, at 96 to the inch
    constexpr int margin = 52;
    constexpr int figure_top = 190;
    constexpr int figure_height = 720;
    constexpr int line_pitch = 34;
    constexpr int title_size = 24;
    constexpr int text_size = 14;
    constexpr std::size_t characters_in_a_line = 84;
    Exercise exercise(order, order.levels.front());
    Worksheet sheet;
    if (with_answer && !exercise.find_answer()) sheet.unanswered.push_back(std::to_string(order.levels.front() + 1));
    const SvgFigure figure = exercise.figure();
    // SVG wraps no text, so a long line is set smaller.
    const auto line = [&](int y, int size, const std::string& text) {
        const double room = 1.0 * characters_in_a_line * text_size / size;
        const double columns = static_cast<double>(count_characters(text) + text.size()) / 2;
        return fmt::format(R"(<text x="{}" y="{}" font-size="{:.1f}">{}</text>)", margin, y,
                           size * std::min(1.0, room / std::max(1.0, columns)), text);
    };
    const int below = figure_top + figure_height + line_pitch;
    const int width = page.x - (2 * margin);
    const int top = margin + title_size;
    sheet.text = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="210mm" height="297mm" viewBox="0 0 {0} {1}" font-family="sans-serif">)"
        R"(<rect width="{0}" height="{1}" fill="#fff"/>{2}{3}{4})"
        R"(<svg x="{5}" y="{6}" width="{7}" height="{8}" viewBox="0 0 {9} {10}">{11}</svg>{12}{13})"
        R"(<path d="M{5} {14}h{7}M{5} {15}h{7}M{5} {16}h{7}" stroke="#000" stroke-width="0.7"/></svg>)"
        "\n",
        page.x, page.y, line(top, title_size, exercise.title()),
        line(top + margin, text_size, xml_text(order.strings("sheet.name"))),
        line(top + margin + line_pitch, text_size, exercise.task()), margin, figure_top, width, figure_height,
        figure.size.x, figure.size.y, figure.elements, line(below, text_size, exercise.legend()),
        line(below + line_pitch, text_size,
             with_answer ? exercise.answer() : xml_text(order.strings("sheet.your-answer"))),
        top + margin + 4, below + (2 * line_pitch), below + (3 * line_pitch));
    return sheet;
}

}  // namespace granary
