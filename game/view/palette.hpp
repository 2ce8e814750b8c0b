#pragma once

#include "engine/media/camera.hpp"
#include "engine/media/canvas.hpp"

namespace granary {

// The engine's drawing vocabulary.
using engine::Align;
using engine::Camera;
using engine::Canvas;
using engine::Colour;
using engine::Image;
using engine::Point;
using engine::Rect;
using engine::TextStyle;

namespace palette {

inline constexpr Colour kInk = Colour::hex(0x3B2418);
inline constexpr Colour kBark = Colour::hex(0x6B4226);
inline constexpr Colour kTimber = Colour::hex(0xB0733C);
inline constexpr Colour kFur = Colour::hex(0xE98A36);
inline constexpr Colour kWheat = Colour::hex(0xF8C243);
inline constexpr Colour kSand = Colour::hex(0xDFBC7A);
inline constexpr Colour kStraw = Colour::hex(0xF2DCA2);
inline constexpr Colour kCream = Colour::hex(0xFFF7E2);
inline constexpr Colour kPine = Colour::hex(0x1E4033);
inline constexpr Colour kHedge = Colour::hex(0x387043);
inline constexpr Colour kBarn = Colour::hex(0xC2452F);
inline constexpr Colour kSlate = Colour::hex(0x667091);
inline constexpr Colour kSky = Colour::hex(0xABDCE8);
inline constexpr Colour kRiver = Colour::hex(0x2B7CC4);
inline constexpr Colour kNight = Colour::hex(0x23203F);
inline constexpr Colour kDark = Colour::hex(0x15122B);   ///< where no lantern shines
inline constexpr Colour kPitch = Colour::hex(0x0B0912);  ///< the black of high contrast
inline constexpr Colour kHintGround = kInk.faded(0.85);  ///< behind words that lie over a picture

}  // namespace palette
}  // namespace granary
