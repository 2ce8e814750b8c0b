#include "game/screens/editor/editor_screen.hpp"

#include "game/level/rules.hpp"
#include "game/screens/editor/object_dialog.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/screens/routes/route_tally.hpp"
#include "game/view/time_text.hpp"
#include "game/world/timeline.hpp"

namespace granary {
namespace {

std::optional<Direction> arrow_of(const InputEvent& event) {
    constexpr std::array<SDL_Keycode, kDirections.size()> arrows{SDLK_RIGHT, SDLK_DOWN, SDLK_LEFT, SDLK_UP};
    const auto found = std::find(arrows.begin(), arrows.end(), event.key);
    return found == arrows.end() ? std::nullopt : std::optional(static_cast<Direction>(found - arrows.begin()));
}

}  // namespace

EditorScreen::EditorScreen(Game& game, Draft draft)
    : GameScreen(game),
      project_(std::move(draft), game.player_folder, game.jobs),
      tools_(document()),
      pane_(document(), tools_),
      files_(game, *this, project_),
      check_(game.jobs),
      pointers_(game.player_folder),
      commands_(editor_commands(*this)),
      level_in_view_(document().index()),
      format_(document().pack().details.format) {
    form().set_menu(false);
    if (!project_.path().empty()) RecentPacks(game.player_folder).note(project_.path());
}

void EditorScreen::follow_document() {
    if (std::exchange(level_in_view_, document().index()) != document().index()) {
        tools_.start_level();
        pane_.window().fit();
        is_level_new_ = true;
    }
    const Format format = document().pack().details.format;
    if (std::exchange(format_, format) < format) game().toasts.show(say("editor.raised", {{"format", format}}));
    if (!tools_.is_stroking()) tools_.keep_on_map();
    if (!tools_.is_stroking() && document().can_undo()) pointers_.note_done(Pointers::Step::draw);
}

const EditorCommand& EditorScreen::command(const std::string& id) const {
    return commands_.at(static_cast<std::size_t>(
        std::find_if(commands_.begin(), commands_.end(), [&](const EditorCommand& each) { return each.id == id; }) -
        commands_.begin()));
}

void EditorScreen::run(const std::string& id) {
    pane_.let_go();
    tools_.release();
    form().focus("");
    close_drawer();
    if (id == "test" || id == "share") pointers_.note_done(id == "test" ? Pointers::Step::test : Pointers::Step::share);
    command(id).action();
    follow_tools();
}

void EditorScreen::show_properties() {
    if (property_rows(document(), tools_.cursor()) > 0) {
        game().screens.push<ObjectDialog>(game(), document(), tools_.cursor());
    } else {
        game().toasts.show(say("editor.no-properties"));
    }
}

void EditorScreen::playtest(bool from_cursor) {
    Level level = document().level();
    const bool starts_elsewhere = from_cursor && document().map()[tools_.cursor()] != Tile::mouse;
    if (starts_elsewhere) {
        if (info(document().map()[tools_.cursor()]).shape_in(document().level().view) != engine::Shape::open ||
            document().map()[tools_.cursor()] == Tile::granary) {
            game().toasts.show(say("editor.no-start-here"));
            return;
        }
        Document moved({{}, {std::move(level)}});
        moved.paint(tools_.cursor(), Tile::mouse);
        level = moved.level();
    }
    level.name = Text::plain(game().level_name(document().pack(), document().index()));
    Session session = Session::of_level(Session::Mode::playtest, level);
    session.first_seed = kDefaultSeed;
    session.on_attempt_end = [this, level, starts_elsewhere](const Recording& recording, bool is_proof) {
        if (recording.stretches.empty()) return;
        is_trail_a_proof_ = is_proof && !starts_elsewhere;
        if (is_trail_a_proof_) keep_win(recording);
        tested_ = fingerprint(document().level());
        compared_ = 0;
        trail_.reset();
        tracing_ = game().jobs.start([level, recording](const Budget& budget) {
            const Timeline timeline(make_stage(level, recording.seed.value_or(kDefaultSeed)), recording,
                                    budget.at_most(kChecksForALevel));
            return Trail{timeline.way(), timeline.at(timeline.ticks())};
        });
    };
    game().screens.push<PlayScreen>(game(), std::move(session));
}

void EditorScreen::keep_win(const Recording& recording) {
    own_win_ = recording_text(recording);
    project_.proofs().add_own_win(document().level(), own_win_);
    check_.refresh();
}

const World* EditorScreen::own_win() const { return trail_ && is_trail_a_proof_ ? &trail_->end : nullptr; }

void EditorScreen::follow_tools() {
    if (tools_.take_placed()) run("properties");
    const auto landing = tools_.take_overhanging();
    if (!landing) return;
    ask(game(), {"editor.overhang"}, say("editor.overhang-text"),
        {{"grow", {"editor.grow"}, "icon-resize", [this, landing] { tools_.land(*landing, true); }},
         {"clip", {"editor.clip"}, "icon-select", [this, landing] { tools_.land(*landing, false); }},
         cancel_choice()});
}

bool EditorScreen::handle(const InputEvent& event) {
    if (event.kind == InputEvent::Kind::focus_lost) pane_.let_go();
    if (event.kind == InputEvent::Kind::drop) {
        files_.add_levels(read_file(path_from(event.text)), path_from(event.text));
        return true;
    }
    if (drawer_ != Drawer::none && event.is_pointer()) return true;
    const bool is_used = event.kind == InputEvent::Kind::key_down ? handle_key(event) : pane_.handle(event);
    follow_tools();
    return is_used;
}

bool EditorScreen::handle_key(const InputEvent& event) {
    const bool is_in_panel = !form().focus_id().empty();
    if (event.is_press(SDLK_ESCAPE) && (is_in_panel || tools_.cancel())) {
        form().focus("");
        return true;
    }
    const bool is_typing = form().focused() != nullptr && form().focused()->kind == Widget::Kind::field;
    if (is_typing && !event.control && (event.key < SDLK_F1 || event.key > SDLK_F12)) return true;
    for (const EditorCommand& command : commands_) {
        if (!command.matches(event)) continue;
        if (!event.repeat || command.repeats) run(command.id);
        return true;
    }
    if (is_in_panel || pane_.is_dragging()) return false;

    if (const auto arrow = arrow_of(event)) {
        const Cell next = document().map().area().nearest(tools_.cursor() + *arrow);
        if (event.control) {
            pane_.window().pan(*arrow);
            return true;
        }
        event.shift && !tools_.is_stroking() ? tools_.extend_selection_to(next) : tools_.move_to(next);
    } else if (event.is_press(SDLK_SPACE)) {
        tools_.toggle_wall();
    } else if (event.is_press(SDLK_RETURN)) {
        tools_.enter({.hollow = event.shift});
    } else if (event.position >= SDL_SCANCODE_1 && event.position <= SDL_SCANCODE_9 && !event.control) {
        const auto tiles = kinds_in(document().level().view);
        const auto number = static_cast<std::size_t>(event.position - SDL_SCANCODE_1);
        if (number < tiles.size()) tools_.choose(tiles[number]);
    } else {
        return false;
    }
    pane_.window().reveal(tools_.cursor());
    return true;
}

bool EditorScreen::work() {
    const bool is_saving = files_.follow_saving();
    files_.follow_outside();
    if (auto traced = take_if_done(tracing_)) trail_ = std::move(traced);
    if (trail_ && std::exchange(compared_, document().revision()) != document().revision() &&
        fingerprint(document().level()) != tested_)
        trail_.reset();
    const bool is_busy = check_.update(document(), own_win_) || is_saving || tracing_;
    try {
        return project_.keep_recovery(RecoveryCopy::Clock::now()) || is_busy;
    } catch (const Failure& failure) {
        game().toasts.show(printable(say("editor.no-recovery", {{"cause", game().strings.explain(failure)}})));
        return is_busy;
    }
}

bool EditorScreen::may_quit() {
    pane_.let_go();
    if (!document().is_edited() && !files_.is_saving()) return true;
    game().screens.return_to(*this);
    files_.settle_edits([this] {
        close();
        SDL_Event again{SDL_QUIT};
        SDL_PushEvent(&again);
    });
    return false;
}

void EditorScreen::describe(engine::Outline& outline) const {
    outline.facts.emplace_back("editing", project_.document().is_edited() || files_.is_saving() ? "unsaved" : "saved");
    outline.facts.emplace_back("level", std::to_string(project_.document().index() + 1));
}

std::string EditorScreen::grain_status() const {
    const auto& grain = check_.grain();
    if (!grain) return "";
    if (grain->kind == GrainFinding::Kind::all) return say("check.all-grain");
    if (!grain->cell) return say("check.no-grain-run");
    return say(grain->kind == GrainFinding::Kind::out_of_reach ? "check.grain-out-of-reach" : "check.grain-missed",
               cell_arguments(*grain->cell));
}

std::string EditorScreen::status() const {
    if (!complaint_.second.empty() && complaint_.first == form().focus_id()) return complaint_.second;
    return check_.grain() && check_.grain()->kind != GrainFinding::Kind::all ? grain_status() : verdict_status();
}

std::string EditorScreen::verdict_status() const {
    if (!check_.latest()) return say("check.searching");
    const Assessment& found = *check_.latest();
    const Verdict& verdict = found.verdict;
    if (verdict.status == Status::unknown) return say("check.prove-it");
    if (verdict.status != Status::winnable) {
        return say("check." + keyword(verdict.status), {{"reason", game().strings.say(verdict.reason.value())}});
    }
    if (verdict.moves)
        return say(verdict.is_shortest ? "check.winnable-moves" : "check.winnable-some-moves",
                   {{"count", verdict.moves->size()}});
    if (!found.stage->has_time_limit) {
        return verdict.way ? say("check.winnable-untimed", {{"count", verdict.way->size()}})
                           : say("check.winnable-side-untimed", {{"seconds", stopwatch_text(verdict.ticks)}});
    }
    const int spare = verdict.ticks_left / rules::kTicksPerSecond;
    if (!verdict.way) return say("check.winnable-side", {{"seconds", stopwatch_text(verdict.ticks)}, {"spare", spare}});
    constexpr std::size_t most_digits = 21;
    const std::string routes =
        check_.route_count() ? "  ·  " + count_text(game().strings, *check_.route_count(), most_digits) : "";
    return say("check.winnable", {{"count", verdict.way->size()}, {"spare", spare}}) + routes;
}

}  // namespace granary
