#pragma once

#include <optional>
#include <string>

#include "engine/core/random.hpp"
#include "engine/media/audio.hpp"
#include "engine/platform/file_picker.hpp"
#include "engine/platform/jobs.hpp"
#include "engine/platform/system.hpp"
#include "engine/ui/screen_stack.hpp"
#include "game/files/library.hpp"
#include "game/files/pack_reader.hpp"
#include "game/files/progress.hpp"
#include "game/files/settings.hpp"
#include "game/files/strings.hpp"
#include "game/view/resources.hpp"
#include "game/view/screen_shape.hpp"
#include "game/view/toasts.hpp"

namespace granary {

/// What all screens share.
struct Game {
    /// `known` serves if it is in the player's language. `asked` overrides the settings until the player chooses anew.
    Game(Resources found, Strings known, Path folder, Seed seed, engine::Jobs& runner, std::optional<Language> asked);

    /// Saves the change, and puts language and volumes into effect. The App follows the rest.
    void change_settings(const std::function<void(Settings&)>& edit);
    void choose_language(Language language);

    void pick_file_to_open(std::string title, Path folder, std::function<void(const Path&)> chosen) const {
        picker->pick({engine::FilePicker::Purpose::open, std::move(title), std::move(folder), std::move(chosen)});
    }
    void pick_file_to_save(std::string title, Path suggested, std::function<void(const Path&)> chosen) const {
        picker->pick({engine::FilePicker::Purpose::save, std::move(title), std::move(suggested), std::move(chosen)});
    }

    /// For a new maze; short enough to read out and type.
    Seed deal_seed();
    /// An author's text in the player's language, safe to draw.
    std::string words(const Text& text) const;
    std::string level_name(const Pack& pack, std::size_t index) const;
    std::string pack_name(const Text& name, const std::string& id) const;
    std::string pack_name(const PackFile& file) const { return pack_name(file.pack.details.name, file.id()); }

    bool is_built_in(const PackFile& file) const;

    engine::Jobs& jobs;
    Resources resources;
    Path player_folder;
    SettingsFile settings;
    Strings strings;
    engine::Audio audio;
    Progress progress;
    Library library;
    Path just_installed;  ///< a pack that the packs screen has yet to show
    SharedPackFile campaign;
    SharedPackFile classic;
    engine::Random dealer;
    bool uses_pad = false;  ///< the latest press was on one
    bool uses_touch = engine::host().is_touch_first;
    ScreenShape shape = ScreenShape::roomy;
    bool prefers_3d = false;
    std::optional<std::size_t> last_played;  ///< of a pack, for its map to show
    std::unique_ptr<engine::FilePicker> picker;
    Toasts toasts;
    engine::ScreenStack screens;  // last, so that the screens go before what they use

private:
    void follow_settings();

    std::optional<Language> asked_language_;
};

}  // namespace granary
