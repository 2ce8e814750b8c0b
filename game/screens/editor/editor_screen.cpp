#include "game/screens/editor/editor_screen.hpp"

#include "engine/media/text_layout.hpp"
#include "game/level/rules.hpp"
#include "game/screens/editor/panels.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/screens/routes/route_tally.hpp"
#include "game/screens/status_icon.hpp"
#include "game/view/key_hints.hpp"
#include "game/view/time_text.hpp"

namespace granary {
namespace {

std::optional<Direction> arrow_of(const InputEvent& event) {
    constexpr std::array<SDL_Keycode, 4> arrows{SDLK_RIGHT, SDLK_DOWN, SDLK_LEFT, SDLK_UP};
    const auto* const found = std::find(arrows.begin(), arrows.end(), event.key);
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
      commands_(editor_commands(*this)),
      level_in_view_(document().index()) {
    form().set_menu(false);
}

void EditorScreen::follow_document() {
    if (std::exchange(level_in_view_, document().index()) != document().index()) {
        tools_.start_level();
        pane_.window().fit();
        is_level_new_ = true;
    }
    if (!tools_.is_stroking()) tools_.keep_on_map();
}

void EditorScreen::layout(const Canvas& canvas) {
    follow_document();
    Rect room = canvas.bounds();
    top_bar_ = room.cut_top(66, 10);
    status_bar_ = room.cut_bottom(40, 10);
    room = room.inset(10, 0);
    palette_ = room.cut_left(room.w > 1100 ? 232 : 184, 4);
    settings_ = room.cut_right(236, 4);
    heading_ = room.cut_top(28);
    footer_ = room.cut_bottom(40);
    pane_.layout(canvas, room);
    if (std::exchange(is_level_new_, false) && document().level().view == View::side)
        pane_.window().close_in_on(tools_.cursor());
    form().set_inert(pane_.is_dragging());

    lay_out_level_panel(*this, settings_);
    lay_out_palette(*this, palette_);
    lay_out_toolbar(*this, top_bar_);
    if (tools_.selection() && !tools_.is_stroking()) lay_out_selection_bar(*this, footer_);
    command_button(*this, "editor.keys", Rect(status_bar_).inset(10, 5).cut_right(124), kButton).note = "F1";
}

void EditorScreen::run(const std::string& command) {
    const auto found = std::find_if(commands_.begin(), commands_.end(),
                                    [&](const EditorCommand& each) { return each.label == command; });
    pane_.let_go();
    tools_.release();
    form().focus("");
    found->action();
}

void EditorScreen::playtest(bool from_cursor) {
    Level level = document().level();
    const bool starts_elsewhere = from_cursor && document().map()[tools_.cursor()] != Tile::mouse;
    if (starts_elsewhere) {
        if (info(document().map()[tools_.cursor()]).shape != engine::Shape::open ||
            document().map()[tools_.cursor()] == Tile::granary) {
            game().toasts.show(say("editor.no-start-here"));
            return;
        }
        Document moved({{}, {std::move(level)}});
        moved.paint(tools_.cursor(), Tile::mouse);
        level = moved.level();
    }
    level.name = Text::plain(game().level_name(document().pack(), document().index()));
    Session session = Session::of_level(Session::Mode::playtest, std::move(level));
    session.first_seed = kDefaultSeed;
    session.on_attempt_end = [this, starts_elsewhere](const Recording& recording, bool is_proof) {
        if (!is_proof || starts_elsewhere) return;
        own_win_ = recording_text(recording);
        project_.proofs().add_own_win(document().level(), own_win_);
        check_.refresh();
    };
    game().screens.push<PlayScreen>(game(), std::move(session));
}

bool EditorScreen::handle(const InputEvent& event) {
    if (event.kind == InputEvent::Kind::focus_lost) pane_.let_go();
    if (event.kind == InputEvent::Kind::drop) {
        files_.open(event.text);
        return true;
    }
    return event.kind == InputEvent::Kind::key_down ? handle_key(event) : pane_.handle(event);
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
        if (!event.repeat || command.repeats) run(command.label);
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
        const auto tiles = palette_tiles(document().level().view);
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
    const bool is_busy = check_.update(document(), own_win_) || is_saving;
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

std::string EditorScreen::status() const {
    if (!complaint_.second.empty() && complaint_.first == form().focus_id()) return complaint_.second;
    if (!check_.latest()) return say("check.searching");
    const Assessment& found = *check_.latest();
    const Verdict& verdict = found.verdict;
    if (verdict.status == Status::unknown) return say("check.prove-it");
    if (verdict.status != Status::winnable) {
        return say("check." + keyword(verdict.status), {{"reason", game().strings.say(verdict.reason.value())}});
    }
    const int spare = verdict.ticks_left / rules::kTicksPerSecond;
    if (!verdict.way) return say("check.winnable-side", {{"seconds", stopwatch_text(verdict.ticks)}, {"spare", spare}});
    constexpr std::size_t most_digits = 21;
    const std::string routes =
        check_.route_count() ? "  ·  " + count_text(game().strings, *check_.route_count(), most_digits) : "";
    return say("check.winnable", {{"count", verdict.way->size()}, {"spare", spare}}) + routes;
}

void EditorScreen::draw_status(const Canvas& canvas) {
    canvas.fill(status_bar_, palette::kPine);
    Rect line = status_bar_.inset(14, 0);
    line.cut_right(124, 12);
    const Cell cursor = tools_.cursor();
    engine::draw_fitted(canvas,
                        say("editor.place", {{"x", std::to_string(cursor.x)},
                                             {"y", std::to_string(cursor.y)},
                                             {"zoom", pane_.window().zoom_percent()}}),
                        line.cut_right(170), {15, palette::kStraw, Align::right});

    const bool is_known = check_.is_current(project_.document());
    canvas.sprite(is_known ? icon_of(check_.latest()->verdict.status) : "icon-search", line.cut_left(28, 10));
    engine::draw_fitted(canvas, status(), line, {19, palette::kCream.faded(is_known ? 1 : 0.7)});
}

void EditorScreen::draw(const Canvas& canvas, double /*blend*/) {
    canvas.fill(canvas.bounds(), palette::kNight);
    pane_.draw(canvas, check_.latest() ? &*check_.latest() : nullptr);
    canvas.fill(top_bar_, palette::kBark);
    canvas.fill(Rect(top_bar_).cut_bottom(3), palette::kInk);
    const std::string name =
        project_.path().empty() ? say("editor.not-saved") : printable(project_.path().filename().string());
    engine::draw_fitted(canvas, document().is_edited() ? say("editor.edited", {{"file", name}}) : name, heading_,
                        {19, palette::kCream, Align::centre});
    draw_palette(canvas, *this, palette_);
    draw_level_panel(canvas, *this, settings_);
    draw_status(canvas);
    if (form().find("editor.copy") == nullptr) {
        const std::vector<KeyHint> carrying{
            {"key.click", "editor.put-down"}, {"H", "editor.flip-across"}, {"key.esc", "dialog.cancel"}};
        const std::vector<KeyHint> drawing{
            {"key.right-click", "editor.eraser"}, {"key.wheel", "editor.zoom"}, {"key.ctrl-drag", "editor.pan"}};
        draw_key_hints(canvas, translated(tools_.carried() != nullptr ? carrying : drawing), footer_.centre());
    }
    draw_form(canvas, form());
    draw_palette_tiles(canvas, *this);
}

}  // namespace granary
