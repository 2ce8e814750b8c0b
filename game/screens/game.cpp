#include "game/screens/game.hpp"

#include <utility>

#include "engine/platform/system.hpp"
#include "game/campaign/wins.hpp"
#include "game/level/words.hpp"
#include "game/screens/file_browser.hpp"

namespace granary {

Game::Game(Resources found, Strings known, Path folder, Seed seed, engine::Jobs& runner, std::optional<Language> asked)
    : jobs(runner),
      resources(std::move(found)),
      player_folder(std::move(folder)),
      settings(player_folder),
      strings(std::move(known)),
      audio(resources.sounds(), resources.music()),
      progress(player_folder),
      library(player_folder),
      campaign(read_pack(resources.packs() / "campaign.yaml")),
      classic(read_pack(resources.packs() / "classic.yaml")),
      dealer(seed),
      picker(engine::system_file_picker()),
      asked_language_(asked) {
    migrate(progress, library);
    carry_first_records(progress, *campaign);
    if (!picker) picker = std::make_unique<OwnFilePicker>(*this);
    follow_settings();
}

void Game::change_settings(const std::function<void(Settings&)>& edit) {
    const Language before = settings->language;
    settings.change(edit);
    if (settings->language != before) asked_language_.reset();
    follow_settings();
}

void Game::choose_language(Language language) {
    asked_language_.reset();
    change_settings([language](Settings& edited) { edited.language = language; });
}

void Game::follow_settings() {
    const std::string language = language_for(asked_language_.value_or(settings->language));
    if (language != strings.language()) strings = Strings(resources.languages(), language);
    audio.set_volumes(settings->sound, settings->music);
}

Seed Game::deal_seed() {
    constexpr int largest = 999'999'999;
    return static_cast<Seed>(dealer.between(1, largest));
}

std::string Game::words(const Text& text) const {
    constexpr std::size_t most_shown = 600;
    return printable(first_characters(text.in(strings.language()), most_shown));
}

std::string Game::level_name(const Pack& pack, std::size_t index) const {
    const std::string name = words(pack.levels[index].name);
    return name.empty() ? strings("play.level", {{"number", index + 1}}) : name;
}

bool Game::is_built_in(const PackFile& file) const {
    std::error_code ignored;
    return std::filesystem::equivalent(std::filesystem::absolute(file.path).parent_path(), resources.packs(), ignored);
}

std::string Game::pack_name(const Text& name, const std::string& id) const {
    return words(words(name).empty() ? Text::plain(id) : name);
}

}  // namespace granary
