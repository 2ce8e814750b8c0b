#include "game/campaign/friends.hpp"
#include "game/cli/commands.hpp"
#include "game/files/pack_writer.hpp"
#include "game/files/share_code.hpp"

namespace granary {

int run_share(const Options& options, Console& console) {
    const std::string site = read_option("--site", options.site, read_site).value_or("");
    if (options.by && !options.run) throw Failure(Message{"cli.by-without-run"});
    const SharedPackFile file = console.open_pack(options.pack);
    if (options.run && !options.level && file->pack.levels.size() > 1) throw Failure(Message{"cli.run-without-level"});
    Pack pack = file->pack;
    // A pack from the standard input has no file name to stand for its id.
    pack.details.id = file->id() == "-" ? "pack-" + fingerprint(pack.levels.front()) : printable(file->id());
    std::string yaml;
    if (options.level || options.run) {
        const std::size_t index = chosen_level(options, *file);
        require_playable(*file, index);
        const Recording run = options.run ? read_recording(*options.run) : Recording{};
        pack = pack_of_level(pack.details, pack.levels[index], run.seed.value_or(kDefaultSeed));
        if (options.run) pack.levels[0].runs = {named_run(options.by.value_or(""), run)};
        if (!check_runs(pack.levels, console.start_budget(options, "")).refused.empty()) {
            console.note(console.strings("cli.run-loses", {{"file", options.run.value_or("")}}));
            return kExitNo;
        }
        yaml = write_pack(pack).bytes;
    } else {
        yaml = pack_source(write_pack(pack, file.get()).bytes).text();
    }
    const std::string link = link_of(site, code_of(yaml));
    console.print(link);
    if (link.size() > kLongestMessage) console.note(console.strings("share.too-long", {{"count", link.size()}}));
    return kExitYes;
}

}  // namespace granary
