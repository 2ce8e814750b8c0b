#include "game/screens/editor/medals_dialog.hpp"

#include "game/editor/par.hpp"
#include "game/files/values.hpp"
#include "game/view/time_text.hpp"

namespace granary {

MedalsDialog::MedalsDialog(EditorScreen& editor) : Sheet(editor.game()), editor_(editor), document_(editor.document()) {
    document_.end_topic();
    form().focus("par");
}

void MedalsDialog::lay_out_goal(LabelledRows& rows) {
    const Level& level = document_.level();
    const auto edit = [this](const std::function<void(Level&)>& change) {
        document_.edit_settings(Topic::none, change);
    };
    const bool is_maze = level.view == View::maze;
    stepper("goal", rows.next(say("medals.goal")), say("medals." + keyword(level.aim)), [edit](int step) {
        edit([step](Level& edited) {
            edited.aim = cycled(edited.aim, step);
            edited.need = {};
        });
    }).enabled = is_maze || level.aim != Aim::granary;
    stepper("limit", rows.next(say("setting.time")),
            say(level.seconds == kNoTimeLimit ? "medals.no-limit" : "medals.limit"), [edit](int /*step*/) {
                edit([](Level& edited) {
                    edited.seconds = edited.seconds == kNoTimeLimit ? std::nullopt : std::optional(kNoTimeLimit);
                    if (edited.recipe) edited.recipe->slack.reset();
                });
            });
    const auto add_need = [&](const std::string& id, int Need::* count) {
        stepper(id, rows.next(say("medals." + id)), std::to_string(level.need.*count), [edit, count](int step) {
            edit([=](Level& edited) { edited.need.*count = std::max(0, edited.need.*count + step); });
        }).enabled = (is_maze && level.aim == Aim::granary) || level.need.*count > 0;
    };
    add_need("need-sacks", &Need::sacks);
    add_need("need-grain", &Need::grain);
}

void MedalsDialog::set_par(Topic topic, std::optional<Decimal> seconds, std::optional<int> moves) {
    problem_.clear();
    document_.edit_settings(topic, [&](Level& level) {
        level.par = seconds;
        level.par_moves = moves;
    });
}

void MedalsDialog::read_par_field(const std::string& typed, bool is_in_moves) {
    try {
        if (trim(typed).empty()) {
            set_par(Topic::level_par, {}, {});
        } else if (is_in_moves) {
            const int moves = read_count(typed);
            set_par(Topic::level_par, {}, moves > 0 ? std::optional(moves) : std::nullopt);
        } else {
            set_par(Topic::level_par, read_par(typed), {});
        }
    } catch (const Failure& failure) {
        problem_ = printable(game().strings.explain(failure));
    }
}

void MedalsDialog::lay_out_par(LabelledRows& rows) {
    const Level& level = document_.level();
    const auto& found = editor_.check().latest();
    const bool is_won = found && found->verdict.status == Status::winnable;
    const bool is_in_moves = level.par_moves || (!level.par && found && found->stage && found->stage->is_step_puzzle());
    const std::string given = level.par_moves ? std::to_string(*level.par_moves)
                              : level.par     ? decimal_text(*level.par)
                                              : "";
    Widget& par = field("par", rows.next(say(is_in_moves ? "medals.par-moves" : "medals.par-seconds")), given,
                        [this, is_in_moves](const std::string& typed) { read_par_field(typed, is_in_moves); });
    par.note = say("medals.no-par");
    par.on_press = [this] { close(); };

    const Rect row = rows.next_unlabelled();
    const auto offer = [&](int column, const std::string& id, bool is_known, Decimal seconds,
                           std::optional<int> moves) {
        const std::string figure = !is_known ? "" : " " + (moves ? std::to_string(*moves) : decimal_text(seconds));
        button(id, row.column(column, 2, kGapTight), {say("medals." + id) + figure}, [this, seconds, moves] {
            set_par(Topic::none, moves ? std::nullopt : std::optional(seconds), moves);
        }).enabled = is_known;
    };
    const auto& moves = is_won ? found->verdict.moves : std::nullopt;
    offer(0, "suggest", is_won, is_won ? suggested_par(level, *found->stage, found->verdict.ticks) : Decimal{},
          moves ? std::optional(static_cast<int>(moves->size())) : std::nullopt);
    const World* const own = editor_.own_win();
    offer(1, "use-mine", own != nullptr, par_met_by(own != nullptr ? own->ticks : 0),
          own != nullptr && own->stage->is_step_puzzle() ? std::optional(own->pieces.moves) : std::nullopt);
}

std::string MedalsDialog::par_news() const {
    const Level& level = document_.level();
    if (!editor_.check().is_current(document_)) return say("check.searching");
    const Verdict& verdict = editor_.check().latest()->verdict;
    if (verdict.status != Status::winnable) return editor_.status();
    if (!level.par && !level.par_moves) return say("medals.par-unset");
    const bool is_met = level.par_moves ? verdict.moves && std::ssize(*verdict.moves) <= *level.par_moves
                                        : beats_par(level, verdict.ticks);
    const World* const own = editor_.own_win();
    return say(is_met || (own != nullptr && meets_par(level, *own)) ? "medals.par-met" : "medals.par-unmet");
}

void MedalsDialog::layout(const Canvas& canvas) {
    constexpr Point size{860, 420};
    constexpr double label_width = 150;
    auto [heading, body, buttons] = lay_out_frame(canvas, size, say("editor.medals"), is_phone() ? 1 : 0);
    done_button(is_phone() ? buttons.next() : body.cut_bottom(kButtonHeight, kGapSmall).cut_right(kButtonWidth));
    LabelledRows rows(*this, Grid(control_rows(body), is_upright() ? 1 : 2, kGapLarge), label_width, label_text());
    lay_out_goal(rows);
    lay_out_par(rows);
    const std::string news = problem_.empty() ? par_news() + "\n" + editor_.grain_status() : problem_;
    paragraph(news, rows.rest(), {kTextLabel, problem_.empty() ? palette::kBark : palette::kBarn});
}

}  // namespace granary
