#pragma once

#include "game/screens/game_screen.hpp"
#include "game/view/qr_code.hpp"
#include "game/view/thumbnail.hpp"

namespace granary {

/// What there is to send, of which the player chooses one.
struct Offer {
    std::string label;
    /// Takes the player's name, which only a run needs.
    std::function<Pack(const std::string&)> pack;
    std::string bytes{};  ///< the pack's own text, where it has one
    bool has_run = false;
    Action on_delivery{};
};

/// Gives a pack as a link, a code, a file, a picture or a sheet to print.
class ShareScreen : public Sheet {
public:
    /// `warning` says what is not proved, if anything.
    ShareScreen(Game& game, std::string title, std::vector<Offer> offers, std::string warning = {});

    const char* name() const override { return "share"; }
    void layout(const Canvas& canvas) override;

    /// The link, or the code where there is no site.
    void copy_link();
    bool fits_a_message() const { return qr_code_.has_value(); }

private:
    void draw_pictures(const Canvas& canvas) override;
    void lay_out_fields(Rect room);
    void lay_out_buttons(Grid places);
    void wrap_up();
    std::string site() const;
    std::string code() const;
    std::string status() const;
    void keep_settings();
    void copy(const std::string& text, const char* news);
    void save(const char* extension, std::string bytes, const char* news);
    void save_sheet();

    std::string title_;
    std::vector<Offer> offers_;
    std::string warning_;
    std::size_t chosen_ = 0;
    std::string name_;
    std::string typed_site_;
    Pack pack_;
    std::string bytes_;
    std::optional<std::string> code_;  // not made ahead for a large pack
    std::optional<QrCode> qr_code_;
    bool is_code_enlarged_ = false;
    Rect code_rect_;
    std::optional<Thumbnail> picture_;
    Rect picture_rect_;
};

}  // namespace granary
