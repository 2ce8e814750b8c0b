#include "game/screens/editor/pack_files.hpp"

#include "engine/platform/system.hpp"
#include "game/files/import/sokoban.hpp"
#include "game/files/recent_packs.hpp"
#include "game/level/words.hpp"
#include "game/screens/dialog.hpp"
#include "game/screens/editor/naming_dialog.hpp"
#include "game/screens/editor/opening.hpp"
#include "game/screens/packs/receiving.hpp"
#include "game/screens/packs/sharing.hpp"
#include "game/screens/wait_dialog.hpp"

namespace granary {

void PackFiles::write(const Path& path, const Action& then) {
    project_.start_saving(path);
    after_save_ = then;
}

bool PackFiles::follow_saving() {
    std::optional<Project::Saved> saved;
    try {
        saved = project_.follow_saving();
    } catch (const Failure& failure) {
        game_.audio.play("refuse");
        game_.screens.return_to(editor_);
        ask(game_, {"dialog.problem"}, game_.strings("editor.save-failed", {{"cause", game_.strings.explain(failure)}}),
            {save_as_choice(std::exchange(after_save_, {})), cancel_choice()});
    }
    if (saved) {
        RecentPacks(game_.player_folder).note(saved->path);
        game_.toasts.show(printable(game_.strings("editor.saved", {{"file", saved->path.filename().string()}})));
        const Action then = std::exchange(after_save_, {});
        if (saved->backup) {
            ask(game_, {"editor.backed-up"}, game_.strings("file.backed-up", {{"file", shown_path(*saved->backup)}}),
                {ok_choice(then)});
        } else if (then) {
            then();
        }
    }
    if (const auto losses = project_.proofs().take_losses(); !losses.empty())
        game_.toasts.show(game_.strings("editor.lost-grain-proof", {{"levels", short_list(losses)}}));
    return saved || is_saving();
}

void PackFiles::finish_saving(const Action& then) {
    if (!is_saving()) {
        then();
        return;
    }
    const Choice hurry{.id = "skip-proofs",
                       .label = {"editor.skip-proofs"},
                       .icon = "icon-skip",
                       .action = [this] { project_.stop_proving(); },
                       .closes = false};
    game_.screens.push<WaitDialog>(
        game_, game_.strings(project_.is_proving() ? "editor.proving" : "editor.saving"),
        [this] { return !is_saving(); }, then, Choices{hurry, cancel_choice()});
}

void PackFiles::save(const Action& then) {
    if (project_.path().empty() && project_.is_writing()) {  // the first save has yet to say where it went
        finish_saving([this, then] { save(then); });
    } else if (project_.path().empty()) {
        save_as(then);
    } else if (project_.is_changed_outside()) {
        ask(game_, {"editor.changed-outside"},
            game_.strings("editor.changed-outside-text", {{"file", project_.path().filename().string()}}),
            {save_as_choice(then),
             {"overwrite", {"editor.overwrite"}, "icon-warning", [this, then] { write(project_.path(), then); }},
             {"reload", {"editor.reload"}, "icon-retry", [this] { reload(); }},
             cancel_choice()});
    } else {
        write(project_.path(), then);
    }
}

void PackFiles::save_as(const Action& then) {
    if (engine::host().is_browser) {
        make_folder(game_.library.folder());
        write(unused_path(suggested_path()), then);
        return;
    }
    game_.pick_file_to_save(game_.strings("editor.save-as"), unused_path(suggested_path()),
                            [this, then](const Path& path) { write(path, then); });
}

Choice PackFiles::save_as_choice(Action then) {
    return {"save-as",
            {engine::host().is_browser ? "editor.save-copy" : "editor.save-as"},
            "icon-save",
            [this, then = std::move(then)] { save_as(then); }};
}

void PackFiles::download() {
    game_.pick_file_to_save(
        game_.strings("editor.save-as"), suggested_path(),
        [&game = game_, bytes = project_.writer()()](const Path& path) {
            write_file(path, bytes);
            game.toasts.show(printable(game.strings("editor.downloaded", {{"file", shown_path(path)}})));
        });
}

void PackFiles::settle_edits(const Action& then) {
    const auto again = [this, then] { settle_edits(then); };
    if (project_.is_writing() || (is_saving() && !project_.document().is_edited())) {
        finish_saving(again);
        return;
    }
    const auto discard = [this, then] {
        finish_saving([this, then] {
            project_.discard_recovery();
            then();
        });
    };
    if (!project_.document().is_edited()) {
        discard();
        return;
    }
    ask(game_, {"editor.unsaved"}, game_.strings("editor.unsaved-text"),
        {{"save", {"editor.save"}, "icon-save", [this, again] { save(again); }},
         {"discard", {"editor.discard"}, "icon-trash", discard},
         cancel_choice()});
}

void PackFiles::leave() {
    settle_edits([this] { game_.screens.close(editor_); });
}

void PackFiles::replace_with(const Draft& draft) {
    settle_edits([this, draft] {
        game_.screens.close(editor_);
        open_editor(game_, draft);
    });
}

void PackFiles::start_new() { replace_with(Draft::blank()); }

void PackFiles::open(const Path& path) {
    const std::string bytes = read_file(path);
    if (is_pack(bytes, path)) {
        Draft draft = draft_for(game_, parse_pack(bytes, path), 0);
        if (engine::host().is_browser) {  // which hands over only a copy
            draft.pack.details.id = draft.original->id();
            draft.home = {};
        }
        replace_with(draft);
    } else if (auto collection = read_sokoban(SourceText(bytes), path)) {
        replace_with(Draft{std::move(*collection)});
    } else {
        add_levels(bytes, path);
    }
}

void PackFiles::add_levels(const std::string& bytes, const Path& path) {
    const auto add = [this](std::vector<Level> levels) {
        const std::size_t count = levels.size();
        project_.document().add_levels(std::move(levels));
        game_.toasts.show(game_.strings("editor.added", {{"count", count}}));
    };
    if (is_pack(bytes, path)) {
        add(parse_pack(bytes, path)->pack.levels);
    } else if (auto collection = read_sokoban(SourceText(bytes), path)) {
        add(std::move(collection->levels));
    } else {
        receive_maze(game_, bytes, path, [add](Level level) { add({std::move(level)}); });
    }
}

/// If the file can't be read, this editor stays as it is.
void PackFiles::reload() {
    const SharedPackFile file = read_pack(project_.path());
    const std::size_t level = std::min(project_.document().index(), file->pack.levels.size() - 1);
    project_.discard_recovery();
    game_.screens.close(editor_);
    open_editor(game_, Draft::of_file(file, level));
    game_.toasts.show(game_.strings("editor.reloaded"));
}

void PackFiles::follow_outside() {
    if (project_.path().empty() || project_.document().is_edited() || is_saving() || &game_.screens.top() != &editor_)
        return;
    std::error_code missing;
    const auto time = std::filesystem::last_write_time(project_.path(), missing);
    if (missing || std::exchange(seen_time_, time) == time) return;
    try {
        if (project_.is_changed_outside()) reload();
    } catch (const Failure& failure) {
        game_.toasts.show(printable(game_.strings.explain(failure)));
    }
}

Path PackFiles::suggested_path() const {
    if (!project_.path().empty()) return project_.path();
    const Pack& pack = project_.document().pack();
    const std::string name = game_.words(pack.details.name.empty() ? pack.levels.front().name : pack.details.name);
    return game_.library.folder() /
           path_from(file_name_for(name.empty() ? "my-pack-" + std::to_string(number_) : name));
}

bool PackFiles::is_saved() const {
    return project_.is_writing() || (!project_.path().empty() && !project_.document().is_edited());
}

void PackFiles::share() {
    if (project_.document().pack().details.name.empty() && !was_name_asked_) {
        const bool was_saved = is_saved();
        game_.screens.push<NamingDialog>(game_, project_.document(), [this, was_saved] {
            was_name_asked_ = true;
            // A pack that was saved stays so.
            const bool saves_name = was_saved && project_.document().is_edited();
            saves_name ? save([this] { share(); }) : share();
        });
        return;
    }
    const auto keep_revision = [this](std::uint64_t revision) {
        const bool was_saved = is_saved();
        project_.document().edit_details(Topic::none,
                                         [revision](PackDetails& details) { details.revision = revision; });
        if (was_saved) save({});
    };
    share_pack(game_, project_.document().pack(), project_.original(), suggested_path().stem().string(), keep_revision,
               project_.proofs().own_wins());
}

void PackFiles::offer_recent() {
    Choices choices;
    for (const Path& path : RecentPacks(game_.player_folder).list()) {
        const auto open_it = [this, path] { replace_with(Draft::of_file(read_pack(path))); };
        choices.push_back({"recent-" + std::to_string(choices.size() + 1),
                           {"editor.recent-file", {{"file", printable(path.filename().string())}}},
                           "icon-file",
                           open_it});
    }
    const std::string text = choices.empty() ? game_.strings("editor.no-recent") : "";
    choices.push_back(cancel_choice());
    ask(game_, {"editor.recent"}, text, std::move(choices));
}

void PackFiles::browse() {
    const Path folder = project_.path().empty() ? game_.library.folder() : project_.path().parent_path();
    game_.pick_file_to_open(game_.strings("editor.open"), folder, [this](const Path& path) { open(path); });
}

}  // namespace granary
