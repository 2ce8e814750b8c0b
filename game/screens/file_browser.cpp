#include "game/screens/file_browser.hpp"

#include "engine/media/text_layout.hpp"
#include "engine/platform/system.hpp"
#include "game/level/words.hpp"
#include "game/screens/dialog.hpp"

namespace granary {

using engine::home_folder;

FileBrowser::FileBrowser(Game& game, engine::FilePicker::Request request)
    : Sheet(game), title_(std::move(request.title)), purpose_(request.purpose), chosen_(std::move(request.chosen)) {
    const Path& start = request.start;
    if (purpose_ == Purpose::save) {
        name_ = start.filename().string();
        if (start.has_extension() && !has_pack_extension(start)) extension_ = start.extension().string();
    }
    enter(purpose_ == Purpose::save ? start.parent_path() : start);
}

bool FileBrowser::is_of_its_kind(const Path& path) const {
    return extension_ == kPackExtension ? has_pack_extension(path)
                                        : lower_case(path.extension().string()) == extension_;
}

void FileBrowser::enter(const Path& folder) {
    if (folder == game().library.folder()) {
        std::error_code ignored;  // told of when something is saved there
        std::filesystem::create_directories(folder, ignored);
    }
    folder_ = (std::filesystem::absolute(folder) / "").lexically_normal().parent_path();
    entries_.clear();
    for (const Path& path : list_folder(folder_)) {
        const bool is_listed = is_folder(path) || is_of_its_kind(path) || purpose_ == Purpose::open;
        if (is_listed && !path.filename().string().starts_with('.')) entries_.push_back({path, is_folder(path)});
    }
    std::stable_partition(entries_.begin(), entries_.end(), [](const Entry& entry) { return entry.is_folder; });
    list_.reveal(0);
    form().focus("name");
}

void FileBrowser::choose(Path path) {
    if (is_folder(path)) {
        if (path.filename() == path_from(name_).filename()) name_.clear();
        enter(path);
        return;
    }
    const bool lacks_extension =
        purpose_ == Purpose::save ? !is_of_its_kind(path) : !file_exists(path) && !path.has_extension();
    if (lacks_extension) path += extension_;
    if (purpose_ == Purpose::open || !file_exists(path)) {
        finish(path);
        return;
    }
    ask(game(), {"browser.exists"}, say("browser.exists-text", {{"file", path.filename().string()}}),
        {cancel_choice(), {"replace", {"browser.replace"}, "icon-save", [this, path] { finish(path); }}});
}

void FileBrowser::finish(const Path& path) {
    std::unique_ptr<Screen> self = game().screens.lift_top();
    try {
        chosen_(path);
    } catch (const Failure&) {
        game().screens.put_back(std::move(self));
        throw;
    }
    game().screens.retire(std::move(self));
}

void FileBrowser::layout(const Canvas& canvas) {
    constexpr Point size{820, 620};
    constexpr double places_width = 190;
    constexpr double row_height = 38;
    Rect body = lay_out_frame(canvas, size, title_).body;
    Rect footer = body.cut_bottom(kButtonHeight, kGap);
    Rows places(body.cut_left(places_width, kGapWide), kControlHeight, kGapSmall);
    caption(folder_text(canvas, body.w), body.cut_top(kControlHeight, kGapSmall), small_text());
    list_rect_ = body;
    if (entries_.empty()) caption(say("browser.empty"), list_rect_, small_text(Align::centre));

    const auto choose_typed = [this] {
        const std::string typed(trim(name_));
        if (!typed.empty())
            choose(typed == "~" || typed.starts_with("~/") ? home_folder() / path_from(typed).lexically_relative("~")
                                                           : folder_ / path_from(typed));
    };
    const Rect cancel = footer.cut_right(kButtonWidth, kGapSmall);
    const Rect go = footer.cut_right(kButtonWidth, kGapSmall);
    Widget& name = field("name", footer, name_, [this](const std::string& text) { name_ = text; });
    name.note = say("browser.name");
    name.on_press = choose_typed;
    const bool saves = purpose_ == Purpose::save;
    button("choose", go, {say(saves ? "editor.save" : "editor.open"), saves ? "icon-save" : "icon-open", kGoButton},
           choose_typed)
        .enabled = !trim(name_).empty();
    cancel_button(cancel);

    button("up", places.next(), {say("browser.up"), "icon-up"}, [this] { enter(folder_.parent_path()); });
    button("packs", places.next(), {say("browser.packs"), "icon-pack"}, [this] { enter(game().library.folder()); });
    button("home", places.next(), {say("browser.home"), "icon-home"}, [this] { enter(home_folder()); });
    list_.layout(
        form(), list_rect_.inset(kWellPadding), row_height, entries_.size(), [this](std::size_t row, Widget& widget) {
            const Entry& entry = entries_[row];
            widget.look = kRow;
            widget.text = printable(entry.path.filename().string());
            widget.icon = entry.is_folder ? "icon-folder" : has_pack_extension(entry.path) ? "icon-pack" : "icon-file";
            widget.on_press = [this, path = entry.path] { choose(path); };
        });
}

/// The end of a long path says most.
std::string FileBrowser::folder_text(const Canvas& canvas, double width) const {
    constexpr std::string_view cut = "…/";
    std::string place = printable(folder_.string());
    while (canvas.text_width(place, small_text()) > width && place.find('/', cut.size()) != std::string::npos)
        place.replace(0, place.find('/', cut.size()) + 1, cut);
    return place;
}

void FileBrowser::draw_pictures(const Canvas& canvas) { draw_well(canvas, list_rect_, list_.thumb()); }

bool FileBrowser::handle(const InputEvent& event) { return Sheet::handle(event) || list_.handle(form(), event); }

}  // namespace granary
