#include "game/screens/settings/settings_screen.hpp"

#include "engine/media/text_layout.hpp"
#include "game/screens/settings/controls_screen.hpp"

namespace granary {
namespace {

constexpr double kValueWidth = 190;
constexpr double kLabelWidth = 220;

}  // namespace

SettingsScreen::SettingsScreen(Game& game) : Sheet(game) { form().focus("settings.language"); }

void SettingsScreen::add_setting(std::string_view name, Rect row) {
    const std::string id = "settings." + std::string(name);
    const auto add = [&](std::string value, std::function<void(Settings&, int)> edit) {
        stepper(id, row.cut_right(kValueWidth), std::move(value), [this, edit = std::move(edit)](int step) {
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
            settings.*setting.member = std::clamp(settings.*setting.member + (10 * step), setting.least, setting.most);
        });
    }
    for (const FlagSetting& setting : kFlagSettings) {
        if (name != setting.name) continue;
        add(say(now.*setting.member ? "settings.on" : "settings.off"),
            [&setting](Settings& settings, int /*step*/) { settings.*setting.member = !(settings.*setting.member); });
    }
}

void SettingsScreen::layout(const Canvas& canvas) {
    panel_ = canvas.bounds().centred(930, 590);
    Rect inside = face_of(panel_).inset(30, 20);
    inside.cut_top(50);
    const Rect footer = inside.cut_bottom(48, 12);
    help_ = inside.cut_bottom(58);
    headings_.clear();
    const auto section = [&](Rect& column, const char* heading, std::initializer_list<std::string_view> names) {
        headings_.emplace_back(heading, column.cut_top(36));
        for (const std::string_view name : names) add_setting(name, column.cut_top(42, 8));
    };
    Rect left = inside.column(0, 2, 44);
    Rect right = inside.column(1, 2, 44);
    section(left, "settings.seeing",
            {"language", "full-screen", "text-size", "high-contrast", "reduced-motion", "ghost"});
    section(right, "settings.hearing", {"music", "sound"});
    right.cut_top(14);
    section(right, "settings.assists", {"speed", "time-limit"});
    button("controls.title", footer.column(0, 2, 44), "icon-pad",
           [this] { game().screens.push<ControlsScreen>(game()); });
    closing_button("closing.done", footer.column(1, 2, 44), "icon-check", kGoButton);
}

void SettingsScreen::draw(const Canvas& canvas, double /*blend*/) {
    draw_sheet(canvas, panel_);
    engine::draw_fitted(canvas, say("settings.title"), face_of(panel_).inset(30, 20).cut_top(42), heading_text());
    for (const auto& [key, rect] : headings_) engine::draw_fitted(canvas, say(key), rect, {18, palette::kHedge});
    draw_labels(canvas, kLabelWidth);
    const std::string help = form().focus_id() + "-help";
    if (game().strings.has(help)) engine::draw_wrapped(canvas, say(help), help_, small_text());
    draw_form(canvas, form());
}

}  // namespace granary
