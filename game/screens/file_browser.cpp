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
    if (purpose_ == Purpose::save) name_ = start.filename().string();
    enter(purpose_ == Purpose::save ? start.parent_path() : start);
}

void FileBrowser::enter(const Path& folder) {
    if (folder == game().library.folder()) {
        std::error_code ignored;  // told of when something is saved there
        std::filesystem::create_directories(folder, ignored);
    }
    folder_ = (std::filesystem::absolute(folder) / "").lexically_normal().parent_path();
    entries_.clear();
    for (const Path& path : list_folder(folder_)) {
        const bool is_listed = is_folder(path) || has_pack_extension(path) || purpose_ == Purpose::open;
        if (is_listed && !path.filename().string().starts_with('.')) entries_.push_back({path, is_folder(path)});
    }
    std::stable_partition(entries_.begin(), entries_.end(), [](const Entry& entry) { return entry.is_folder; });
    list_.reveal(0);
    form().focus("browser.name");
}

void FileBrowser::choose(Path path) {
    if (is_folder(path)) {
        if (path.filename() == Path(name_).filename()) name_.clear();
        enter(path);
        return;
    }
    const bool lacks_extension =
        purpose_ == Purpose::save ? !has_pack_extension(path) : !file_exists(path) && !path.has_extension();
    if (lacks_extension) path += ".yaml";
    if (purpose_ == Purpose::open || !file_exists(path)) {
        finish(path);
        return;
    }
    ask(game(), "browser.exists", say("browser.exists-text", {{"file", path.filename().string()}}),
        {{"dialog.cancel", "icon-back", {}, SDLK_ESCAPE},
         {"browser.replace", "icon-save", [this, path] { finish(path); }}});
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
    panel_ = canvas.bounds().centred(820, 620);
    Rect inside = face_of(panel_).inset(26, 20);
    inside.cut_top(54);
    Rect footer = inside.cut_bottom(48, 14);
    Rect places = inside.cut_left(190, 16);
    folder_rect_ = inside.cut_top(40, 8);
    list_rect_ = inside;

    const auto choose_typed = [this] {
        const std::string typed(trim(name_));
        if (!typed.empty())
            choose(typed == "~" || typed.starts_with("~/") ? home_folder() / Path(typed).lexically_relative("~")
                                                           : folder_ / typed);
    };
    const Rect cancel = footer.cut_right(160, 10);
    const Rect go = footer.cut_right(150, 10);
    Widget& name = field("browser.name", footer, name_, [this](const std::string& text) { name_ = text; });
    name.note = say("browser.name");
    name.on_press = choose_typed;
    const bool saves = purpose_ == Purpose::save;
    button(saves ? "editor.save" : "editor.open", go, saves ? "icon-save" : "icon-open", choose_typed, kGoButton)
        .enabled = !trim(name_).empty();
    closing_button("dialog.cancel", cancel, "");

    button("browser.up", places.cut_top(40, 8), "icon-up", [this] { enter(folder_.parent_path()); });
    button("browser.packs", places.cut_top(40, 8), "icon-pack", [this] { enter(game().library.folder()); });
    button("browser.home", places.cut_top(40, 8), "icon-home", [this] { enter(home_folder()); });
    list_.layout(form(), list_rect_.inset(6), 38, entries_.size(), [this](std::size_t row, Widget& widget) {
        const Entry& entry = entries_[row];
        widget.look = kRow;
        widget.text = printable(entry.path.filename().string());
        widget.icon = entry.is_folder ? "icon-folder" : has_pack_extension(entry.path) ? "icon-pack" : "icon-file";
        widget.on_press = [this, path = entry.path] { choose(path); };
    });
}

void FileBrowser::draw(const Canvas& canvas, double /*blend*/) {
    draw_sheet(canvas, panel_);
    engine::draw_fitted(canvas, title_, face_of(panel_).inset(26, 20).cut_top(40), heading_text());
    std::string place = printable(folder_.string());
    // The end of a long path says most.
    while (canvas.text_width(place, small_text()) > folder_rect_.w && place.find('/', 4) != std::string::npos) {
        place = "…" + place.substr(place.find('/', 4));
    }
    engine::draw_fitted(canvas, place, folder_rect_, small_text());
    draw_well(canvas, list_rect_, list_.thumb());
    if (entries_.empty()) engine::draw_fitted(canvas, say("browser.empty"), list_rect_, small_text(Align::centre));
    draw_form(canvas, form());
}

bool FileBrowser::handle(const InputEvent& event) { return Sheet::handle(event) || list_.handle(form(), event); }

}  // namespace granary
