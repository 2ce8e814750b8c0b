#include "game/screens/packs/share_screen.hpp"

#include <numeric>
#include <utility>

#include "engine/platform/clipboard.hpp"
#include "game/classroom/sheet.hpp"
#include "game/files/pack_writer.hpp"
#include "game/files/share_code.hpp"
#include "game/level/words.hpp"
#include "game/screens/wait_dialog.hpp"
#include "game/view/pictures.hpp"

namespace granary {

ShareScreen::ShareScreen(Game& game, std::string title, std::vector<Offer> offers, std::string warning)
    : Sheet(game),
      title_(std::move(title)),
      offers_(std::move(offers)),
      warning_(std::move(warning)),
      name_(game.settings->name),
      typed_site_(game.settings->site) {
    wrap_up();
    const bool lacks_name = offers_.front().has_run && name_.empty() && !game.uses_touch && !game.uses_pad;
    form().focus(lacks_name ? "name" : fits_a_message() ? "copy-link" : "to-file");
}

std::string ShareScreen::site() const {
    try {
        return engine::host().is_browser ? engine::own_address() : read_site(typed_site_);
    } catch (const Failure&) {
        return "";
    }
}

std::string ShareScreen::code() const { return code_ ? *code_ : code_of(pack_source(bytes_).text()); }

void ShareScreen::wrap_up() {
    constexpr std::size_t most_packed_ahead = 100'000;
    const Offer& offer = offers_[chosen_];
    pack_ = offer.pack(name_);
    bytes_ = offer.bytes.empty() ? write_pack(pack_).bytes : offer.bytes;
    picture_.emplace(pack_.levels.front());
    code_ = bytes_.size() > most_packed_ahead ? std::nullopt : std::optional(code_of(pack_source(bytes_).text()));
    qr_code_ = code_ ? QrCode::of(link_of(site(), *code_)) : std::nullopt;
}

std::string ShareScreen::status() const {
    std::string text = !warning_.empty() ? warning_ + "\n" : "";
    try {
        read_site(typed_site_);
    } catch (const Failure& failure) {
        return text + printable(game().strings.say(failure.message()));
    }
    if (!fits_a_message()) return text + say("share.too-long-here");
    return text + say(site().empty() ? "share.code-length" : "share.link-length",
                      {{"count", link_of(site(), code_.value_or("")).size()}});
}

void ShareScreen::keep_settings() {
    const std::string site_to_keep = engine::host().is_browser ? game().settings->site : read_site(typed_site_);
    if (name_ == game().settings->name && site_to_keep == game().settings->site) return;
    game().change_settings([&](Settings& settings) {
        settings.name = trim(name_);
        settings.site = site_to_keep;
    });
}

void ShareScreen::copy(const std::string& text, const char* news) {
    keep_settings();
    engine::set_clipboard_text(text);
    game().toasts.show(say(news));
    close();
    if (offers_[chosen_].on_delivery) offers_[chosen_].on_delivery();
}

void ShareScreen::copy_link() { copy(link_of(site(), code()), site().empty() ? "share.copied" : "share.link-copied"); }

void ShareScreen::save(const char* extension, std::string bytes, const char* news) {
    keep_settings();
    close();
    game().pick_file_to_save(
        say("share.to-file"),
        (engine::home_folder() / path_from(file_name_for(pack_.details.id))).replace_extension(path_from(extension)),
        [&game = game(), bytes = std::move(bytes), news, on_delivery = offers_[chosen_].on_delivery](const Path& path) {
            write_file(path, bytes);
            game.toasts.show(printable(game.strings(news, {{"file", shown_path(path)}})));
            if (on_delivery) on_delivery();
        });
}

void ShareScreen::save_sheet() {
    const auto make = [pack = pack_, strings = game().strings](const Budget& budget) {
        std::vector<std::size_t> levels(pack.levels.size());
        std::iota(levels.begin(), levels.end(), 0);
        std::erase_if(levels, [&pack](std::size_t level) { return unplayable_reason(pack.levels[level]).has_value(); });
        return sheet_html(
            {pack, std::move(levels), {}, strings, [&budget] { return budget.at_most(kChecksForALevel); }});
    };
    wait_for(game(), say("check.searching"), make, [this](Worksheet sheet) {
        if (!sheet.unanswered.empty())
            game().toasts.show(say("sheet.unanswered", {{"levels", short_list(sheet.unanswered)}}));
        save(".html", std::move(sheet.text), "share.sheet-written");
    });
}

void ShareScreen::layout(const Canvas& canvas) {
    constexpr Point size{940, 520};
    constexpr double code_side = 290;
    constexpr int button_count = 6;
    auto [heading, body, unused] = lay_out_frame(canvas, size, title_);
    if (is_code_enlarged_) {
        form().clear();
        panel_ = canvas.bounds().inset(kGapTight).fitted(1, 1);
        code_rect_ = face_of(panel_).inset(kGapSmall);
        button("qr-code", panel_, {say("dialog.back"), "", kOwnDrawing}, [this] { is_code_enlarged_ = false; });
        return;
    }
    back_button(heading.cut_right(kButtonWidth));
    const int columns = is_upright() ? 2 : 3;
    const double pitch = target(kButtonHeight) + kGapSmall;
    const Rect buttons = body.cut_bottom((engine::ceil_div(button_count, columns) * pitch) - kGapSmall, kGapSmall);
    code_rect_ = cut_aside(body, std::min(code_side, body.h), std::min(body.w, body.h / 2)).fitted(1, 1);
    lay_out_fields(body);
    lay_out_buttons({{buttons, target(kButtonHeight), kGapSmall}, columns, kGapSmall});
    if (qr_code_)
        button("qr-code", code_rect_, {say("share.qr-code"), "", kOwnDrawing}, [this] { is_code_enlarged_ = true; });
}

void ShareScreen::lay_out_fields(Rect room) {
    constexpr double label_width = 136;
    LabelledRows rows(*this, control_rows(room), label_width);
    if (offers_.size() > 1) {
        stepper("what", rows.next(say("share.what")), offers_[chosen_].label, [this](int step) {
            chosen_ = (chosen_ + (step > 0 ? 1 : offers_.size() - 1)) % offers_.size();
            wrap_up();
        });
    }
    if (offers_[chosen_].has_run) {
        Widget& added = field("name", rows.next(say("share.name")), name_, [this](const std::string& text) {
            name_ = text;
            wrap_up();
        });
        added.note = say("friends.nameless");
        added.on_press = [this] { copy_link(); };
    }
    if (!engine::host().is_browser) {
        field("site", rows.next(say("share.site")), typed_site_, [this](const std::string& text) {
            typed_site_ = text;
            wrap_up();
        }).note = say("share.no-site");
    }
    constexpr double status_height = 3 * kLineHeight;
    constexpr double least_picture_height = 80;
    Rect rest = rows.rest();
    const bool has_picture = warning_.empty() && rest.h >= status_height + least_picture_height;
    picture_rect_ = has_picture ? rest.cut_bottom(rest.h - status_height) : Rect{};
    paragraph(status(), rest, warning_.empty() ? label_text() : TextStyle{kTextLabel, palette::kBarn});
}

void ShareScreen::lay_out_buttons(Grid places) {
    const bool has_site = !site().empty();
    const auto look_for = [](bool is_first) { return is_first ? kGoButton : kButton; };
    button("copy-link", places.next(),
           {say(has_site ? "share.copy-link" : "share.copy-code"), "icon-share", look_for(fits_a_message())},
           [this] { copy_link(); });
    button("to-file", places.next(), {say("share.to-file"), "icon-save", look_for(!fits_a_message())},
           [this] { save(".yaml", bytes_, "share.written"); });
    button("to-picture", places.next(), {say("share.to-picture"), "icon-eye"}, [this] {
        const std::string name = game().words(pack_.details.name);
        save(".png",
             postcard_png(game().resources, pack_.levels.front(),
                          {name.empty() ? game().level_name(pack_, 0) : name, say("title.name"),
                           say(site().empty() ? "share.scan-code" : "share.scan")},
                          qr_code_.value()),
             "share.picture-written");
    }).enabled = qr_code_ && !unplayable_reason(pack_.levels.front());
    if (has_site)
        button("copy-code", places.next(), {say("share.copy-code"), "icon-copy"},
               [this] { copy(code(), "share.copied"); });
    button("to-clipboard", places.next(), {say("share.to-clipboard"), "icon-paste"},
           [this] { copy(std::string(SourceText(bytes_).text()), "share.copied"); });
    button("to-sheet", places.next(), {say("share.to-sheet"), "icon-file"}, [this] { save_sheet(); });
}

void ShareScreen::draw_pictures(const Canvas& canvas) {
    if (picture_rect_.h > 0 && !is_code_enlarged_) picture_->draw(canvas, picture_rect_);
    if (!qr_code_) {
        canvas.sprite("icon-pack", code_rect_.centred(code_rect_.w / 2, code_rect_.h / 2));
        return;
    }
    if (form().focus_id() == "qr-code") canvas.rounded(code_rect_.inset(-kGapTight), kGapTight, palette::kRiver);
    qr_code_->draw(canvas, code_rect_);
}

}  // namespace granary
