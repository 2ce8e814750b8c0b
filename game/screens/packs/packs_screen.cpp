#include "game/screens/packs/packs_screen.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/media/text_layout.hpp"
#include "engine/platform/system.hpp"
#include "game/files/pack_store.hpp"
#include "game/screens/dialog.hpp"
#include "game/screens/editor/opening.hpp"
#include "game/screens/journey/farm_screen.hpp"
#include "game/screens/packs/receiving.hpp"
#include "game/screens/packs/sharing.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/view/countryside.hpp"

namespace granary {

using engine::ScrollList;

PacksScreen::PacksScreen(Game& game) : GameScreen(game) {
    reload(std::exchange(game.just_installed, {}));
    form().focus(ScrollList::id_of(chosen_row_));
}

void PacksScreen::reload(const Path& wanted) {
    tallying_.reset();
    rows_.clear();
    for (const SharedPackFile& file : {game().campaign, game().classic})
        rows_.push_back({{file->path, file->id(), file->pack.details.name}, file});
    for (PackLabel& label : game().library.labels()) rows_.push_back({std::move(label)});
    const auto found =
        std::find_if(rows_.begin(), rows_.end(), [&](const Row& row) { return row.label.path == wanted; });
    const auto row = found == rows_.end() ? std::min(chosen_row_, rows_.size() - 1)
                                          : static_cast<std::size_t>(found - rows_.begin());
    for (Row& listed : rows_) {
        if (listed.built_in) note_tally(listed, listed.built_in);
    }
    choose(row);
    if (ScrollList::focused_row(form()) || !chosen_.file) form().focus(ScrollList::id_of(row));
}

void PacksScreen::note_tally(Row& row, const SharedPackFile& file) {
    row.is_broken = !file;
    row.tally = file ? fmt::format("{}/{}", Scorecard(game().progress, *file).totals().won, file->pack.levels.size())
                     : say("packs.broken");
}

void PacksScreen::choose(std::size_t row) {
    chosen_row_ = row;
    list_.reveal(row);
    preview_.reset();
    const Path& path = rows_[row].label.path;
    chosen_ = rows_[row].built_in ? Library::Entry{path, rows_[row].built_in} : Library::open(path);
    note_tally(rows_[row], chosen_.file);
    if (chosen_.file) preview_.emplace(game(), chosen_.file);
}

/// Only the packs in sight are read whole, one at a time.
bool PacksScreen::tally_rows_in_sight() {
    if (const auto read = take_if_done(tallying_)) note_tally(rows_[read->first], read->second);
    for (const std::size_t row : rows_in_sight_) {
        if (tallying_ || row >= rows_.size() || !rows_[row].tally.empty()) continue;
        tallying_ = game().jobs.start([row, path = rows_[row].label.path](const Budget& /*budget*/) {
            return std::pair(row, Library::open(path).file);
        });
    }
    return tallying_.has_value();
}

bool PacksScreen::is_animating() const {
    return std::any_of(rows_in_sight_.begin(), rows_in_sight_.end(),
                       [this](std::size_t row) { return row < rows_.size() && rows_[row].tally.empty(); });
}

bool PacksScreen::work() {
    if (&game().screens.top() == this && (std::exchange(is_stale_, false) || !game().just_installed.empty())) {
        const Path fresh = std::exchange(game().just_installed, {});
        reload(fresh.empty() ? chosen().path : fresh);
        if (!fresh.empty()) form().focus(ScrollList::id_of(chosen_row_));
    }
    const bool is_tallying = &game().screens.top() == this && tally_rows_in_sight();
    return (preview_ && preview_->work()) || is_tallying;
}

std::string PacksScreen::summary() const {
    if (preview_) return preview_->summary();
    try {
        std::rethrow_exception(chosen().failure);
    } catch (const Failure& failure) {
        return printable(game().strings.explain(failure));
    }
}

void PacksScreen::describe(engine::Outline& outline) const { outline.texts = {summary()}; }

void PacksScreen::play() {
    if (!chosen().file) return;
    Session session = Session::of_pack(chosen().file, 0);
    if (session.mode == Session::Mode::run) {
        game().screens.push<PlayScreen>(game(), std::move(session));
    } else {
        game().screens.push<FarmScreen>(game(), chosen().file);
    }
}

void PacksScreen::share() {
    const auto keep_revision = [this, file = chosen_.file](std::uint64_t revision) {
        if (game().is_built_in(*file) || has_changed_on_disk(*file)) return;
        Pack revised = file->pack;
        revised.details.revision = revision;
        store_pack(revised, file.get(), file->path);
        is_stale_ = true;
    };
    share_pack(game(), chosen_.file->pack, chosen_.file, chosen_.file->id(), keep_revision);
}

void PacksScreen::ask_to_remove() {
    const auto remove = [this, path = chosen().path] {
        game().toasts.show(printable(say("packs.removed", {{"file", shown_path(game().library.remove(path))}})));
    };
    ask(game(), {"packs.remove-question"}, say("packs.remove-text", {{"file", chosen().path.filename().string()}}),
        {cancel_choice(), {"remove", {"packs.remove"}, "icon-trash", remove}});
}

void PacksScreen::layout(const Canvas& canvas) {
    const auto row = ScrollList::focused_row(form());
    if (row && *row != chosen_row_ && *row < rows_.size() && form().hover_id() != form().focus_id()) choose(*row);

    constexpr Point most{1180, 640};
    constexpr double list_width = 370;
    constexpr double upright_list_height = 360;
    const Rect roomy =
        canvas.bounds().centred(std::min(canvas.bounds().w - (2 * kGapWide), most.x), most.y).moved({0, -kGapWide});
    Rect room = is_phone() ? canvas.bounds().inset(kGapTight) : roomy;
    list_panel_ = is_upright() ? room.cut_top(upright_list_height, kGapSmall) : room.cut_left(list_width, kGap);
    pack_panel_ = room;
    const double padding = is_phone() ? kGapSmall : kGapWide;
    lay_out_list(face_of(list_panel_).inset(kGapWide, padding));
    lay_out_actions(face_of(pack_panel_).inset(padding + kGapSmall, padding));
}

void PacksScreen::lay_out_list(Rect room) {
    Rect heading = room.cut_top(target(kHeadingHeight), kGap);
    const Rect back = heading.cut_right(kButtonWidth);
    caption(say("packs.title"), heading, heading_text());
    Columns adding(room.cut_bottom(target(kButtonHeight), kGap), 2, kGapSmall);
    list_rect_ = room;
    rows_in_sight_.clear();
    list_.layout(form(), room.inset(kWellPadding), target(kControlHeight) + kGapTight, rows_.size(),
                 [this](std::size_t row, Widget& widget) {
                     const Row& listed = rows_[row];
                     rows_in_sight_.push_back(row);
                     widget.look = kRow;
                     widget.icon = listed.is_broken ? "icon-warning" : listed.built_in ? "icon-home" : "icon-pack";
                     widget.text = listed.is_broken ? printable(listed.label.path.filename().string())
                                                    : game().pack_name(listed.label.name, listed.label.id);
                     widget.note = listed.tally;
                     widget.selected = row == chosen_row_;
                     widget.on_press = [this, row] { row == chosen_row_ ? play() : choose(row); };
                 });
    button("add-file", adding.next(), {say("packs.add-file"), "icon-open"}, [&shared = game()] {
        shared.pick_file_to_open(shared.strings("packs.add-file"), engine::home_folder(),
                                 [&shared](const Path& path) { receive_file(shared, path); });
    });
    button("paste", adding.next(), {say("editor.paste"), "icon-paste"}, [this] { receive_clipboard(game()); });
    back_button(back);
}

void PacksScreen::lay_out_actions(Rect room) {
    constexpr std::size_t action_count = 4;
    constexpr double pages_width = 190;
    constexpr std::size_t cards_in_a_row = 4;
    Columns places(room.cut_bottom(target(kButtonHeight), kGapSmall), action_count, is_upright() ? kGapTight : kGap);
    const SharedPackFile file = chosen().file;
    const bool is_readable = file != nullptr;
    const Look look = is_upright() ? kToolButton : kButton;
    button("play", places.next(), {say("title.play"), "icon-play", kGoButton}, [this] { play(); }).enabled =
        is_readable;
    button("edit", places.next(), {say("packs.edit"), "icon-pencil", look}, [this, file] {
        open_editor(game(), draft_for(game(), file, 0));
    }).enabled = is_readable;
    button("share", places.next(), {say("packs.share"), "icon-share", look}, [this] { share(); }).enabled = is_readable;
    button("remove", places.next(), {say("packs.remove"), "icon-trash", look}, [this] { ask_to_remove(); }).enabled =
        !file || !game().is_built_in(*file);
    const Rect pages = room.cut_bottom(target(kCompactHeight), kGapSmall).cut_right(pages_width);
    if (preview_) preview_->arrange(is_upright() ? 2 : cards_in_a_row, is_phone() ? 1 : 2);
    preview_rect_ = room;
    if (preview_ && preview_->page_count() > 1) {
        stepper("page", pages, say("levels.page", {{"number", preview_->page() + 1}, {"all", preview_->page_count()}}),
                [this](int step) { preview_->turn_page(step); });
    }
}

void PacksScreen::draw(const Canvas& canvas, double /*blend*/) {
    draw_countryside(canvas, 0);
    draw_panel(canvas, list_panel_);
    draw_well(canvas, list_rect_, list_.thumb());
    draw_panel(canvas, pack_panel_);
    if (preview_) {
        preview_->draw(canvas, preview_rect_);
    } else {
        Rect room = preview_rect_;
        engine::draw_fitted(canvas, say("packs.broken-title"), room.cut_top(kHeadingHeight, kGap), heading_text());
        room.cut_top(engine::draw_wrapped(canvas, summary(), room, {kTextBody, palette::kBarn}), kGapWide);
        engine::draw_wrapped(canvas, printable(say("packs.broken-text", {{"file", shown_path(chosen().path)}})), room,
                             small_text());
    }
    draw_form(canvas, form());
    draw_hints(canvas, {{"", "packs.drop"}, {"Ctrl+V", "editor.paste"}});
}

bool PacksScreen::handle(const InputEvent& event) {
    if (!event.is_shortcut(SDLK_v) || event.repeat) return GameScreen::handle(event) || list_.handle(form(), event);
    receive_clipboard(game());
    return true;
}

}  // namespace granary
