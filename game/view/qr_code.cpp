#include "game/view/qr_code.hpp"

#include <qrcodegen/qrcodegen.hpp>

#include "game/files/share_code.hpp"

namespace granary {

std::optional<QrCode> QrCode::of(const std::string& text) {
    if (text.size() > kLongestMessage) return std::nullopt;
    const auto made = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
    QrCode code;
    code.is_dark_ = {made.getSize(), made.getSize(), 0};
    code.is_dark_.area().each([&](engine::Cell cell) { code.is_dark_[cell] = made.getModule(cell.x, cell.y) ? 1 : 0; });
    return code;
}

void QrCode::draw(const Canvas& canvas, const Rect& room) const {
    constexpr int margin = 4;  // in its squares
    const SDL_Rect white = canvas.pixels(room.fitted(1, 1));
    const int squares = is_dark_.width();
    const int side = std::max(1, white.w / (squares + (2 * margin)));
    const SDL_Point corner{white.x + ((white.w - (side * squares)) / 2), white.y + ((white.h - (side * squares)) / 2)};
    std::vector<SDL_Rect> dark;
    is_dark_.area().each([&](engine::Cell cell) {
        if (is_dark_[cell] != 0) dark.push_back({corner.x + (cell.x * side), corner.y + (cell.y * side), side, side});
    });
    canvas.fill_all({&white, 1}, Colour{});
    canvas.clipped(room, [&] { canvas.fill_all(dark, Colour::hex(0)); });
}

}  // namespace granary
