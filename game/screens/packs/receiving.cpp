#include "game/screens/packs/receiving.hpp"

#include "engine/platform/clipboard.hpp"
#include "game/campaign/friends.hpp"
#include "game/campaign/updates.hpp"
#include "game/files/import/import.hpp"
#include "game/files/import/sokoban.hpp"
#include "game/files/pack_writer.hpp"
#include "game/level/words.hpp"
#include "game/screens/dialog.hpp"
#include "game/screens/packs/picture_dialog.hpp"
#include "game/screens/packs/visiting.hpp"
#include "game/screens/wait_dialog.hpp"
#include "game/view/greys.hpp"

namespace granary {
namespace {

using OnClash = Library::OnClash;

void carry_records_over(Game& game, const PackFile& before, const SharedPackFile& after, const Path& installed) {
    PackUpdate update(game.progress, before, after);
    if (update.is_empty()) return;
    const auto replay = [update = std::move(update)](const Budget& budget) {
        PackUpdate replayed = update;
        replayed.replay(budget);
        return replayed;
    };
    wait_for(game, game.strings("packs.replaying"), replay, [&game, installed](const PackUpdate& replayed) {
        const std::vector<std::string> reset = replayed.apply(game.progress, game.strings.language());
        game.just_installed = installed;
        if (!reset.empty())
            tell(game, {"packs.reset"}, game.strings("packs.reset-text", {{"levels", short_list(reset)}}));
    });
}

void receive(Game& game, const std::string& bytes, const Path& path) {
    if (is_pack(bytes, path)) {
        const SharedPackFile file = parse_pack(bytes, path);
        file->source.is_of_code() || is_challenge(*file, game.library) ? visit_pack(game, file)
                                                                       : install_pack(game, file, OnClash::refuse);
        return;
    }
    if (const auto collection = read_sokoban(SourceText(bytes), path)) {
        install_pack(game, parse_pack(write_pack(*collection).bytes, path), OnClash::refuse);
        return;
    }
    receive_maze(game, bytes, path, [&game, path](Level level) {
        Pack pack{{.id = {}, .name = level.name, .author = {}, .description = {}}, {}};
        pack.levels.push_back(std::move(level));
        install_pack(game, parse_pack(write_pack(pack).bytes, path), OnClash::refuse);
    });
}

void use_imported(Game& game, Imported imported, const Path& path, const std::function<void(Level)>& use) {
    if (!imported.warnings.empty())
        game.toasts.show(printable(game.strings.say(path.filename().string(), imported.warnings.front())));
    const auto is_of_ends = [](const Message& choice) { return choice.key.starts_with("import"); };
    if (std::any_of(imported.choices.begin(), imported.choices.end(), is_of_ends))
        game.toasts.show(game.strings("packs.chose-ends"));
    for (const Message& choice : imported.choices) {
        if (!is_of_ends(choice)) game.toasts.show(game.strings.say(choice));
    }
    use(std::move(imported.level));
}

}  // namespace

void install_pack(Game& game, const SharedPackFile& file, OnClash on_clash,
                  const std::function<void(const std::string&)>& on_installed) {
    try {
        const Library::Installed done = game.library.install(*file, on_clash);
        constexpr std::array news{"packs.added", "packs.added", "packs.unchanged", "packs.replaced"};
        const Path old = done.set_aside.parent_path().filename() / done.set_aside.filename();
        game.toasts.show(printable(game.strings(news[static_cast<std::size_t>(done.kind)],
                                                {{"name", excerpt(game.pack_name(*file))}, {"old", shown_path(old)}})));
        game.just_installed = done.path;
        if (on_installed) on_installed(done.id);
        if (done.before) carry_records_over(game, *done.before, file, done.path);
    } catch (const Library::Clash& clash) {
        const std::string& cause = clash.message().key;
        const std::string key = "packs" + cause.substr(cause.find('.'));
        ask(game, {key}, game.strings.say({key + "-text", clash.message().arguments}),
            {{"keep-both",
              {"packs.keep-both"},
              "icon-copy",
              [&game, file, on_installed] { install_pack(game, file, OnClash::keep_both, on_installed); }},
             {"replace",
              {"browser.replace"},
              "icon-warning",
              [&game, file, on_installed] { install_pack(game, file, OnClash::replace, on_installed); }},
             cancel_choice()});
    }
}

bool is_pack(const std::string& bytes, const Path& path) {
    return has_pack_extension(path) || looks_like_pack(SourceText(bytes));
}

void receive_maze(Game& game, const std::string& bytes, const Path& path, const std::function<void(Level)>& use) {
    if (is_picture(bytes)) {
        game.screens.push<PictureDialog>(game, greys_of(bytes), path, [&game, path, use](Imported imported) {
            use_imported(game, std::move(imported), path, use);
        });
        return;
    }
    try {
        use_imported(game, import_maze(bytes, path), path, use);
    } catch (const AmbiguousGrid& grid) {
        Choices choices;
        for (const std::string& symbol : grid.symbols) {
            const auto read = [&game, bytes, path, use, symbol] {
                use_imported(game, import_maze(bytes, path, {.wall = symbol}), path, use);
            };
            choices.push_back({"wall " + symbol, {"packs.is-wall", {{"symbol", symbol}}}, "icon-maze", read});
        }
        choices.push_back(cancel_choice());
        ask(game, {"packs.which-wall"}, path.filename().string(), std::move(choices));
    }
}

void receive_file(Game& game, const Path& path) { receive(game, read_file(path), path); }

void receive_clipboard(Game& game) {
    const std::string text = engine::clipboard_text();
    if (trim(text).empty()) throw Failure(Message{"packs.nothing-to-paste"});
    receive(game, text, path_from(game.strings("packs.pasted")));
}

}  // namespace granary
