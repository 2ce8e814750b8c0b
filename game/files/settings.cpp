#include "game/files/settings.hpp"

#include <fmt/format.h>

#include <set>

#include "engine/platform/system.hpp"
#include "game/files/fields.hpp"
#include "game/files/share_code.hpp"
#include "game/files/values.hpp"
#include "game/files/yaml_text.hpp"

namespace granary {
namespace {

constexpr std::uint64_t kSettingsFormat = 1;

std::vector<std::string_view> field_names() {
    std::vector<std::string_view> names{"format", "language", "name", "site", "controls"};
    for (const PercentSetting& setting : kPercentSettings) names.emplace_back(setting.name);
    for (const FlagSetting& setting : kFlagSettings) names.emplace_back(setting.name);
    return names;
}

int read_percent(std::string_view text, const PercentSetting& setting) {
    const std::uint64_t percent = read_whole_number(text.substr(0, text.find_last_not_of("% ") + 1));
    if (std::cmp_less(percent, setting.least) || std::cmp_greater(percent, setting.most))
        throw Failure(Message{"settings.damaged"});
    return static_cast<int>(percent);
}

void read_bindings(Settings& settings, const YamlNode& node, const SourceText& source, Findings& findings) {
    constexpr auto names = keywords(Control{});
    const Fields fields(node, names, source, findings);
    for (std::size_t control = 0; control < names.size(); ++control) {
        const YamlNode* const list = fields.find(names[control]);
        if (list == nullptr) continue;
        Settings::Binding& binding = settings.bindings[control];
        if (list->kind != YamlNode::Kind::list || list->children.size() != binding.size()) {
            findings.error(list->start, {"settings.damaged"});
            continue;
        }
        for (std::size_t slot = 0; slot < binding.size(); ++slot) binding[slot] = list->children[slot].text;
    }
}

/// Empties each line that YAML can't read after those before it, and notes its number.
SourceText without_broken_lines(const SourceText& source, std::set<std::size_t>& broken) {
    constexpr std::size_t most_lines = 200;  // the file is written with about 25
    const auto is_readable = [](const SourceText& text) {
        Findings ignored;
        const auto root = parse_yaml(text, ignored);
        return root && (root->kind == YamlNode::Kind::map || root->kind == YamlNode::Kind::nothing);
    };
    if (is_readable(source)) return source;
    std::string kept;
    std::size_t number = 0;
    for (const std::string_view line : split_lines(source.text())) {
        // With a field after it, since a last line without a colon passes.
        if (++number <= most_lines && is_readable(SourceText(kept + std::string(line) + "\nnext: 0"))) {
            kept += line;
        } else {
            broken.insert(number);
        }
        kept += '\n';
    }
    if (broken.empty()) broken.insert(std::max<std::size_t>(number, 1));
    return SourceText(kept);
}

/// Takes every value that it can. Returns the file's format.
std::uint64_t read_settings(Settings& settings, const SourceText& source, Findings& findings) {
    const auto root = parse_yaml(source, findings);
    if (!root || root->kind == YamlNode::Kind::nothing) return kSettingsFormat;
    const Fields fields(*root, field_names(), source, findings);
    settings.language = fields.read("language", read_choice<Language>).value_or(settings.language);
    for (const PercentSetting& setting : kPercentSettings) {
        const auto percent =
            fields.read(setting.name, [&](std::string_view text) { return read_percent(text, setting); });
        settings.*setting.member = percent.value_or(settings.*setting.member);
    }
    for (const FlagSetting& setting : kFlagSettings)
        settings.*setting.member = fields.read(setting.name, read_flag).value_or(settings.*setting.member);
    if (fields.find("name") != nullptr) settings.name = fields.string("name");
    settings.site = fields.read("site", read_site).value_or(settings.site);
    if (const YamlNode* const controls = fields.find("controls")) read_bindings(settings, *controls, source, findings);
    return fields.read("format", read_whole_number).value_or(kSettingsFormat);
}

std::string settings_text(const Settings& settings) {
    std::string text = fmt::format("format: {}\nlanguage: {}\n", kSettingsFormat, keyword(settings.language));
    for (const PercentSetting& setting : kPercentSettings)
        text += fmt::format("{}: {}\n", setting.name, settings.*setting.member);
    for (const FlagSetting& setting : kFlagSettings)
        text += fmt::format("{}: {}\n", setting.name, settings.*setting.member);
    if (!settings.name.empty()) text += fmt::format("name: {}\n", scalar_text(settings.name));
    if (!settings.site.empty()) text += fmt::format("site: {}\n", scalar_text(settings.site));
    text += "controls:\n";
    for (std::size_t control = 0; control < settings.bindings.size(); ++control) {
        const Settings::Binding& binding = settings.bindings[control];
        text += fmt::format("  {}: [{}, {}, {}]\n", keywords(Control{})[control], scalar_text(binding[0]),
                            scalar_text(binding[1]), scalar_text(binding[2]));
    }
    return text;
}

}  // namespace

std::string language_for(Language chosen) {
    if (chosen != Language::system) return keyword(chosen);
    for (const std::string& language : engine::system_languages()) {
        if (parse_keyword<Language>(language)) return language;
    }
    return keyword(Language::en);
}

Settings::Bindings Settings::usual_bindings() {
    return {{{"Right", "D", "Pad Right"},
             {"Down", "S", "Pad Down"},
             {"Left", "A", "Pad Left"},
             {"Up", "W", "Pad Up"},
             {"Space", "Z", "Pad A"},
             {"X", "Left Shift", "Pad X"},
             {"Backspace", "", "Pad LB"},
             {"R", "", "Pad Back"},
             {"M", "Tab", "Pad Y"},
             {"H", "", "Pad RS"},
             {"V", "", "Pad RB"},
             {"Escape", "P", "Pad Start"}}};
}

SettingsFile::SettingsFile(const Path& player_folder) : path_(player_folder / path_from(kFileName)) {
    try {
        if (file_exists(path_)) load();
    } catch (const Failure& failure) {
        may_write_ = false;
        notices_.push_back(failure.message());
    }
}

/// A file with mistakes is copied aside before it is mended, so that nothing typed into it is lost.
void SettingsFile::load() {
    const SourceText source(read_file(path_));
    std::set<std::size_t> unused_lines;
    const SourceText readable = without_broken_lines(source, unused_lines);
    Findings findings;
    if (read_settings(settings_, readable, findings) > kSettingsFormat)
        throw Failure("settings.newer", {{"file", shown_path(path_)}});
    for (const Problem& problem : findings.located_in(readable)) unused_lines.insert(problem.line);
    if (unused_lines.empty()) return;
    std::vector<std::string> numbers;
    numbers.reserve(unused_lines.size());
    for (const std::size_t line : unused_lines) numbers.push_back(std::to_string(line));
    const Path aside = unused_path(path_.parent_path() / "settings-damaged.yaml");
    write_file(aside, source.bytes());
    write_file(path_, settings_text(settings_));
    notices_.push_back({"settings.damaged", {{"line", short_list(numbers)}, {"file", shown_path(aside)}}});
}

Settings SettingsFile::with_changes_of(const SourceText& source, const Path& name) const {
    Settings changed = settings_;
    std::set<std::size_t> unused_lines;
    Findings findings;
    if (read_settings(changed, without_broken_lines(source, unused_lines), findings) > kSettingsFormat)
        throw Failure("backup.newer", {{"file", shown_path(name)}});
    return changed;
}

void SettingsFile::change(const std::function<void(Settings&)>& edit) {
    edit(settings_);
    try {
        if (may_write_) write_file(path_, settings_text(settings_));
    } catch (const Failure& failure) {
        notices_.push_back(failure.message());
    }
}

}  // namespace granary
