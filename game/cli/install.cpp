#include "game/campaign/friends.hpp"
#include "game/campaign/updates.hpp"
#include "game/cli/commands.hpp"
#include "game/files/library.hpp"
#include "game/level/words.hpp"

namespace granary {

namespace {

void tell_notices(const Console& console, Progress& progress) {
    for (const Message& notice : progress.take_notices()) console.note(console.strings.say(notice));
}

void carry_records_over(const Console& console, const Path& player_folder, const PackFile& before,
                        const SharedPackFile& after) {
    Progress progress(player_folder);
    PackUpdate update(progress, before, after);
    update.replay(Budget::unlimited());
    const std::vector<std::string> reset = update.apply(progress, console.strings.language());
    tell_notices(console, progress);
    if (!reset.empty()) console.print(console.strings("library.reset", {{"levels", short_list(reset)}}));
}

void take_runs(const Console& console, const Path& player_folder, const Pack& pack) {
    const CheckedRuns checked = check_runs(pack.levels, Budget::unlimited());
    Progress progress(player_folder);
    progress.add_friends(checked.winning);
    tell_notices(console, progress);
    if (!checked.refused.empty())
        console.note(console.strings("friends.left-out", {{"names", short_list(checked.refused)}}));
    console.print(console.strings("cli.runs-added", {{"count", checked.winning.size()}}));
}

}  // namespace

int run_install(const Options& options, Console& console) {
    using OnClash = Library::OnClash;
    const SharedPackFile file = console.open_pack(options.pack);
    const Path player_folder = console.surroundings.player_folder();
    const bool is_race = is_challenge(*file, Library(player_folder));
    if (has_runs(file->pack)) take_runs(console, player_folder, file->pack);
    if (is_race && !options.force && home_of(*file, read_pack(console.campaign_path()), Library(player_folder)))
        return kExitYes;
    const OnClash on_clash = options.keep_both ? OnClash::keep_both
                             : options.force   ? OnClash::replace
                             : is_race         ? OnClash::keep_both
                                               : OnClash::refuse;
    const Library::Installed done = Library(player_folder).install(*file, on_clash);
    console.print(console.strings.say(done.message()));
    if (done.before) carry_records_over(console, player_folder, *done.before, file);
    return kExitYes;
}

}  // namespace granary
