#include "game/screens/editor/pack_files.hpp"

#include "game/screens/dialog.hpp"
#include "game/screens/editor/naming_dialog.hpp"
#include "game/screens/editor/opening.hpp"
#include "game/screens/file_browser.hpp"
#include "game/screens/packs/receiving.hpp"
#include "game/screens/packs/sharing.hpp"

namespace granary {

void PackFiles::write(const Path& path, const Action& then) {
    std::optional<Path> backup;
    try {
        backup = project_.save(path);
    } catch (const Failure& failure) {
        throw Failure("editor.save-failed", {{"cause", game_.strings.explain(failure)}});
    }
    game_.toasts.show(printable(game_.strings("editor.saved", {{"file", path.filename().string()}})));
    if (backup) {
        ask(game_, "editor.backed-up", game_.strings("file.backed-up", {{"file", backup->string()}}),
            {{"dialog.ok", "icon-check", then}});
    } else if (then) {
        then();
    }
}

void PackFiles::save(const Action& then) {
    if (project_.path().empty()) {
        save_as(then);
    } else if (project_.is_changed_outside()) {
        ask(game_, "editor.changed-outside",
            game_.strings("editor.changed-outside-text", {{"file", project_.path().filename().string()}}),
            {{"editor.save-as", "icon-save", [this, then] { save_as(then); }},
             {"editor.overwrite", "icon-warning", [this, then] { write(project_.path(), then); }},
             {"dialog.cancel", "icon-back", {}, SDLK_ESCAPE}});
    } else {
        write(project_.path(), then);
    }
}

void PackFiles::save_as(const Action& then) {
    game_.screens.push<FileBrowser>(game_, "editor.save-as", FileBrowser::Purpose::save, unused_path(suggested_path()),
                                    [this, then](const Path& path) { write(path, then); });
}

void PackFiles::settle_edits(const Action& then) {
    if (!project_.document().is_edited()) {
        project_.discard_recovery();
        then();
        return;
    }
    const auto discard = [this, then] {
        project_.discard_recovery();
        then();
    };
    ask(game_, "editor.unsaved", game_.strings("editor.unsaved-text"),
        {{"editor.save", "icon-save", [this, then] { save(then); }},
         {"editor.discard", "icon-trash", discard},
         {"dialog.cancel", "icon-back", {}, SDLK_ESCAPE}});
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
        replace_with(draft_for(game_, parse_pack(bytes, path), 0));
    } else {
        receive_maze(game_, bytes, path, [this](Level level) { project_.document().add_level(std::move(level)); });
    }
}

Path PackFiles::suggested_path() const {
    if (!project_.path().empty()) return project_.path();
    const Pack& pack = project_.document().pack();
    const std::string name = game_.words(pack.details.name.empty() ? pack.levels.front().name : pack.details.name);
    return game_.library.folder() / file_name_for(name.empty() ? "my-pack-" + std::to_string(number_) : name);
}

void PackFiles::share() {
    if (project_.document().pack().details.name.empty() && !was_name_asked_) {
        const bool was_saved = !project_.path().empty() && !project_.document().is_edited();
        game_.screens.push<NamingDialog>(game_, project_.document(), [this, was_saved] {
            was_name_asked_ = true;
            // A pack that was saved stays so.
            const bool saves_name = was_saved && project_.document().is_edited();
            saves_name ? save([this] { share(); }) : share();
        });
        return;
    }
    share_pack(game_, project_.document().pack(), project_.original(), suggested_path().stem().string(),
               project_.own_wins());
}

void PackFiles::browse() {
    const Path folder = project_.path().empty() ? game_.library.folder() : project_.path().parent_path();
    game_.screens.push<FileBrowser>(game_, "editor.open", FileBrowser::Purpose::open, folder,
                                    [this](const Path& path) { open(path); });
}

}  // namespace granary
