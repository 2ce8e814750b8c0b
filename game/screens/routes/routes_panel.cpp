// The tabs, buttons and words of the routes screen.
#include "engine/platform/clipboard.hpp"
#include "game/screens/routes/routes_screen.hpp"
#include "game/screens/routes/search_art.hpp"

namespace granary {
namespace {

struct TabWords {
    const char* id;
    const char* name;
    const char* help;
};

constexpr std::array kTabs{TabWords{"depth-first", "search.depth-first", "search.depth-first-help"},
                           TabWords{"breadth-first", "search.breadth-first", "search.breadth-first-help"},
                           TabWords{"a-star", "search.a-star", "search.a-star-help"},
                           TabWords{"shortest", "search.shortest", "search.shortest-help"},
                           TabWords{"every-route", "search.every-route", "search.every-route-help"},
                           TabWords{"compared", "search.compared", "search.compared-help"}};

}  // namespace

void RoutesScreen::layout(const Canvas& canvas) {
    constexpr double top_bar_height = 62;
    constexpr double panel_width = 310;
    constexpr double back_width = 140;
    constexpr double upright_panel_height = 420;
    constexpr int upright_columns = 4;
    const double gap = is_phone() ? kGapTight : kGap;
    Rect room = canvas.bounds();
    const double phone_bar_height = ((is_upright() ? 2 : 1) * (kTouchTarget + gap)) + gap;
    top_bar_ = room.cut_top(is_phone() ? phone_bar_height : top_bar_height, gap);
    tally_bar_ = room.cut_bottom(kToolHeight + (is_phone() ? gap : 0), kGap);
    room.cut_right(gap);
    panel_ = is_upright() ? room.cut_bottom(upright_panel_height, kGapTight).moved({2, 0})
                          : room.cut_right(is_sideways() ? (2 * panel_width) - kTouchTarget : panel_width, kGapTight);
    caption(name_, room.cut_top(kLeadHeight), bar_text(Align::centre));
    stage_rect_ = room;
    window_.layout(canvas, room, stage_->map, kAxisRoom + kGapTight);

    Rect bar = top_bar_.inset(gap, is_phone() ? gap : kGapSmall);
    const Rect back = is_upright() ? Rect{} : bar.cut_left(back_width, kGapWide);
    Grid places({bar, target(bar.h), gap}, is_upright() ? upright_columns : static_cast<int>(kTabs.size()), kGapTight);
    back_button(is_upright() ? places.next() : back);
    for (std::size_t index = 0; index < kTabs.size(); ++index) {
        const auto tab = static_cast<Tab>(index);
        Widget& added = button(kTabs[index].id, places.next(), {say(kTabs[index].name)}, [this, tab] { show(tab); });
        added.selected = tab == tab_;
        added.note = canvas.bounds().w < kUsualWindow.x ? "" : prompt(std::to_string(index + 1));
    }
    lay_out_panel();
    lay_out_tally();
}

void RoutesScreen::lay_out_tally() {
    tally_line_ = tally_bar_.inset(kGap, 2);
    const Rect corner = tally_line_.cut_right(kButtonWidth, kGap).centred(kButtonWidth, target(kControlHeight));
    if (tally_.is_counting()) {
        button("cancel", corner, {say("dialog.cancel"), "icon-cross"}, [this] { tally_.cancel(); });
    } else if (tally_.digits()) {
        button("copy", corner, {say("editor.copy"), "icon-copy"}, [this] {
            engine::set_clipboard_text(*tally_.digits());
            game().toasts.show(say("routes.copied"));
        });
    } else if (tally_.was_cancelled()) {
        button("count-again", corner, {say("routes.count-again"), "icon-retry"}, [this] { tally_.restart(); });
    }
}

void RoutesScreen::lay_out_panel() {
    constexpr double status_height = 54;
    constexpr double keys_height = 38;
    constexpr double help_height = 84;
    constexpr double upright_help_height = 62;
    details_ = face_of(panel_).inset(kGap + 2, kGap);
    const Rect second_column = is_sideways() ? details_.cut_right(details_.w / 2 - kGapLarge, kGap) : Rect{};
    paragraph(status(), details_.cut_top(is_phone() ? kLeadHeight : status_height, kGapTight),
              is_sideways() ? note_text() : body_text());
    tab_ == Tab::shortest ? lay_out_answer() : lay_out_controls();
    if (shows_keys())
        paragraph(say("routes.keys"), details_.cut_bottom(keys_height, kGapTight), {kTextTiny, palette::kBark});
    const bool has_verdict = answer_ && tab_ == Tab::shortest;
    const Rect help = details_.cut_top(is_upright() ? upright_help_height : help_height, kGapTight);
    has_verdict ? paragraph(answer_->verdict(game().strings), help, {kTextNote, palette::kBarn})
                : paragraph(say(kTabs[static_cast<std::size_t>(tab_)].help), help, note_text());
    if (is_sideways()) details_ = second_column;
}

void RoutesScreen::lay_out_controls() {
    constexpr std::size_t tool_count = 4;
    const bool is_search = !searches_.empty();
    Columns places(details_.cut_top(kToolHeight, kGapSmall), tool_count, kGapTight);
    const auto tool = [&](const char* id, std::string text, const char* icon, Action action) -> Widget& {
        return button(id, places.next(), {std::move(text), icon, kToolButton}, std::move(action));
    };
    tool("play", say(is_playing_ ? "play.pause" : "title.play"), is_playing_ ? "icon-pause" : "icon-play",
         [this] { toggle_playing(); });
    tool("previous", say(is_search ? "routes.step-back" : "routes.previous"), "icon-back", [this] {
        step_by_hand(-1);
    }).enabled = (is_search ? steps_made() : browser_.index()) > 0;
    tool("next", say(is_search ? "routes.step" : "routes.next"), "icon-step", [this] { step_by_hand(1); }).enabled =
        !is_finished();
    tool("first", say(is_search ? "editor.clear" : "routes.first"), "icon-retry", [this] { clear(); });
    Rect row = details_.cut_top(target(kCompactHeight), kGapTight);
    if (is_search) {
        std::string arrows;
        for (const Direction direction : order_) arrows += say("key." + keyword(direction));
        stepper(
            "order",
            is_upright() ? row.cut_right(row.w / 2, kGapTight) : details_.cut_top(target(kCompactHeight), kGapTight),
            say("routes.order", {{"order", arrows}}), [this](int step) { change_order(step); });
    }
    stepper("speed", row,
            say(is_upright() ? "routes.short-speed" : "routes.speed", {{"count", kStepsPerSecond[speed_]}}),
            [this](int step) { change_speed(step); });
}

void RoutesScreen::lay_out_answer() {
    button("paste", details_.cut_top(target(kControlHeight), kGapSmall), {say("routes.paste"), "icon-paste"},
           [this] { paste_answer(); });
    stepper("notation", details_.cut_top(target(kCompactHeight), kGapSmall), say(notation_.name()),
            [this](int step) { change_notation(step); });
}

}  // namespace granary
