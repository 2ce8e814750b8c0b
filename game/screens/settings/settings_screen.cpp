#include "game/screens/settings/settings_screen.hpp"

#include "engine/media/text_layout.hpp"
#include "game/screens/settings/controls_screen.hpp"
#include "game/screens/settings/your_files.hpp"

namespace granary {
namespace {

constexpr int kPercentStep = 10;
constexpr double kLabelWidth = 226;

}  // namespace

SettingsScreen::SettingsScreen(Game& game) : Sheet(game) { form().focus("language"); }

void SettingsScreen::add_setting(std::string_view name, const Rect& rect) {
    const auto add = [&](std::string value, std::function<void(Settings&, int)> edit) {
        stepper(std::string(name), rect, std::move(value), [this, edit = std::move(edit)](int step) {
            game().change_settings([&](Settings& settings) { edit(settings, step); });
            game().audio.play("menu-press");
        });
    };
    const Settings& now = *game().settings;
    if (name == "language")
        add(say("language." + keyword(now.language)),
            [](Settings& settings, int step) { settings.language = cycled(settings.language, step); });
    for (const PercentSetting& setting : kPercentSettings) {
        if (name != setting.name) continue;
        add(say("recipe.percent", {{"percent", now.*setting.member}}), [&setting](Settings& settings, int step) {
            settings.*setting.member =
                std::clamp(settings.*setting.member + (kPercentStep * step), setting.least, setting.most);
        });
    }
    for (const FlagSetting& setting : kFlagSettings) {
        if (name != setting.name) continue;
        add(say(now.*setting.member ? "settings.on" : "settings.off"),
            [&setting](Settings& settings, int /*step*/) { settings.*setting.member = !(settings.*setting.member); });
    }
}

Rect SettingsScreen::add_section(Rect room, std::string heading, std::initializer_list<std::string_view> names) {
    caption(std::move(heading), room.cut_top(kCompactHeight), {kTextLabel, palette::kHedge});
    LabelledRows rows(*this, Rows(room, kControlHeight, kGapSmall), kLabelWidth);
    for (const std::string_view name : names) add_setting(name, rows.next(say("settings." + std::string(name))));
    Rect below = rows.rest();
    below.cut_top(kGapWide);
    return below;
}

void SettingsScreen::lay_out_sections(const Rect& room) {
    constexpr double between_columns = 44;
    const std::initializer_list<std::string_view> seeing{"language",      "full-screen",    "text-size",
                                                         "high-contrast", "reduced-motion", "ghost"};
    const std::initializer_list<std::string_view> hearing{"music", "sound"};
    const std::initializer_list<std::string_view> assists{"speed", "time-limit"};
    if (!is_phone()) {
        Columns columns(room, 2, between_columns);
        add_section(columns.next(), say("settings.seeing"), seeing);
        add_section(add_section(columns.next(), say("settings.hearing"), hearing), say("settings.assists"), assists);
        return;
    }
    const std::size_t columns = is_upright() ? 1 : 2;
    const std::size_t count = (seeing.size() + hearing.size() + assists.size()) / columns;
    LabelledRows rows(
        *this, Grid(Rows::at_most(room, count, kTouchTarget, kGapTight), static_cast<int>(columns), between_columns),
        kLabelWidth);
    for (const auto& names : {seeing, hearing, assists}) {
        for (const std::string_view name : names) add_setting(name, rows.next(say("settings." + std::string(name))));
    }
}

void SettingsScreen::layout(const Canvas& canvas) {
    constexpr Point size{930, 590};
    constexpr std::size_t button_count = 2;
    auto [heading, body, buttons] =
        lay_out_frame(canvas, size, say("settings.title"), button_count + (is_upright() ? 0 : 1));
    const Rect help_rect = body.cut_bottom(2 * kLeadHeight + (is_upright() ? kGap : 0));
    lay_out_sections(body);
    if (const std::string help = "settings." + form().focus_id() + "-help"; game().strings.has(help))
        paragraph(say(help), help_rect, small_text());
    button("controls", buttons.next(), {say("controls.title"), "icon-pad"},
           [this] { game().screens.push<ControlsScreen>(game()); });
    button("files", buttons.next(), {say("backup.title"), "icon-folder"}, [this] { offer_your_files(game()); });
    done_button(is_upright() ? heading.cut_right(kButtonWidth) : buttons.next());
}

}  // namespace granary
