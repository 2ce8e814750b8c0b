#include "game/cli/commands.hpp"
#include "game/files/library.hpp"

namespace granary {

int run_install(const Options& options, Console& console) {
    using OnClash = Library::OnClash;
    const SharedPackFile file = console.open_pack(options.pack);
    const OnClash on_clash = options.keep_both ? OnClash::keep_both
                             : options.force   ? OnClash::replace
                                               : OnClash::refuse;
    console.print(
        console.strings.say(Library(console.surroundings.player_folder()).install(*file, on_clash).message()));
    return kExitYes;
}

}  // namespace granary
