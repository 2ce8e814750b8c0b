#include "game/screens/journey/story_screen.hpp"

#include <utility>

#include "game/level/words.hpp"
#include "game/view/story_art.hpp"

namespace granary {
namespace {

constexpr int kTicksBetweenPanels = 22;
constexpr TextStyle kStoryTitle{kTextHeading - 2, palette::kInk, Align::centre};

}  // namespace

StoryScreen::StoryScreen(Game& game, Scene scene) : GameScreen(game), scene_(std::move(scene)) {
    form().focus("go-on");
}

bool StoryScreen::is_animating() const { return shown_share(scene_.panels.size() - 1) < 1; }

double StoryScreen::shown_share(std::size_t panel) const {
    if (game().settings->reduced_motion || shows_credits_) return 1;
    return std::clamp((1.0 * ticks_ / kTicksBetweenPanels) - static_cast<double>(panel), 0.0, 1.0);
}

void StoryScreen::turn_page() {
    if (scene_.credits.empty() || std::exchange(shows_credits_, true)) close();
}

void StoryScreen::layout(const Canvas& canvas) {
    constexpr double go_on_width = 200;
    constexpr double title_height = 52;
    constexpr double margin = kGapLarge - 4;
    page_ = canvas.bounds().inset(is_phone() ? Point{kGapSmall, kGapSmall} : Point{margin, kGapWide});
    Rect room = face_of(page_).inset(is_phone() ? kGap : margin, kGapTight);
    Rect buttons = is_sideways() ? Rect(room).cut_top(kTouchTarget) : room.cut_bottom(target(kButtonHeight), kGapTight);
    title_ = room.cut_top(is_sideways() ? kTouchTarget : title_height, kGapSmall);
    if (is_sideways()) title_ = title_.inset(go_on_width + kGap, 0);
    caption(shows_credits_ ? say("story.credits") : game().words(scene_.title), title_, kStoryTitle);
    button("go-on", buttons.cut_right(go_on_width), {say("story.go-on"), "icon-play", kGoButton}, [this] {
        turn_page();
    }).note = prompt("key.enter");
    if (!scene_.credits.empty() && !shows_credits_)
        button("skip", buttons.cut_left(kButtonWidth), {say("story.skip"), "icon-skip"}, [this] { close(); }).note =
            prompt("key.esc");
    pictures_.clear();
    shows_credits_ ? lay_out_credits(canvas, room) : lay_out_panels(room);
}

void StoryScreen::lay_out_panels(Rect room) {
    constexpr double words_height = 62;
    constexpr double widest = 420;
    const std::size_t count = scene_.panels.size();
    const TextStyle style{is_phone() ? kTextBody : kTextLarge - 1, palette::kInk,
                          is_upright() ? Align::left : Align::centre};
    Rows rows = Rows::filling(room, count, kGap);
    Columns columns(room.centred(std::min(room.w, widest * static_cast<double>(count)), room.h), count, kGapLarge);
    for (const Panel& panel : scene_.panels) {
        Rect place = is_upright() ? rows.next() : columns.next();
        Rect words =
            is_upright() ? place.cut_right(place.w / 2 - kGapLarge, kGap) : place.cut_bottom(words_height, kGap);
        pictures_.push_back(place.fitted(kStoryPicture.x, kStoryPicture.y));
        if (is_upright()) words = words.centred(words.w, std::min(words.h, 2 * words_height));
        paragraph(game().words(panel.text), words, style);
    }
}

void StoryScreen::lay_out_credits(const Canvas& canvas, Rect room) {
    constexpr double widest = 1000;
    constexpr double picture_share = 0.42;
    room = room.centred(std::min(room.w, widest), room.h).inset(0, kGapSmall);
    const Rect picture =
        is_upright() ? room.cut_top(room.h * picture_share, kGap) : room.cut_left(room.w * picture_share, kGapLarge);
    pictures_.push_back(picture.fitted(kStoryPicture.x, kStoryPicture.y));
    constexpr std::size_t most_lines = 12;
    const TextStyle style = is_phone() ? label_text(Align::centre) : body_text(Align::centre);
    const std::string credits = scene_.credits.in(game().strings.language());
    std::vector<std::pair<std::string, double>> entries;  // with their heights
    double height = 0;
    for (const std::string_view line : split_lines(credits)) {
        const std::string words = game().words(Text::plain(line));
        const auto lines = static_cast<double>(engine::wrap(canvas, words, room.w, style, most_lines).size());
        if (entries.size() == most_lines) break;
        height += entries.emplace_back(words, (lines * engine::line_height(style)) + kGapWide).second;
    }
    const double squeeze = std::min(1.0, room.h / std::max(1.0, height));
    room = room.centred(room.w, height * squeeze);
    for (auto& [words, own_height] : entries) paragraph(std::move(words), room.cut_top(own_height * squeeze), style);
}

void StoryScreen::draw(const Canvas& canvas, double /*blend*/) {
    draw_story_page(canvas, page_, title_, canvas.text_width(form().captions().front().text, kStoryTitle));
    for (std::size_t index = 0; index < pictures_.size(); ++index) {
        const Panel& panel = shows_credits_ ? scene_.panels.back() : scene_.panels[index];
        draw_story_picture(canvas, pictures_[index], panel.picture, shown_share(index));
    }
    draw_form(canvas, form());
}

void tell_story_before(Game& game, const PackFile& file, std::size_t level) {
    const std::optional<std::size_t> owner = file.journey.scene_for(level);
    if (!owner || game.progress.has_seen_scene(file.id(), level_id(file.pack, *owner))) return;
    game.progress.add_scene_seen(file.id(), level_id(file.pack, *owner));
    game.screens.push<StoryScreen>(game, file.journey.stones[*owner].scene.value());
}

}  // namespace granary
