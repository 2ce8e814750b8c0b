#include "game/view/maze/ray_caster.hpp"

#include <cmath>
#include <utility>

#include "game/view/cells.hpp"
#include "game/view/framing.hpp"

namespace granary {
namespace {

constexpr unsigned kRedBlue = 0xFF00FFU;
constexpr unsigned kWhole = 256;
constexpr unsigned kGreen = 0xFF00U;
constexpr unsigned kByte = 8U;

/// `share` is out of 256. Red and blue are worked in one multiplication.
std::uint32_t blend(std::uint32_t from, std::uint32_t to, unsigned share) {
    const std::uint32_t red_blue = ((to & kRedBlue) * share) + ((from & kRedBlue) * (kWhole - share));
    const std::uint32_t green = ((to & kGreen) * share) + ((from & kGreen) * (kWhole - share));
    return ((red_blue & (kRedBlue << kByte)) | (green & (kGreen << kByte))) >> kByte;
}

/// A loop of its own, so that the compiler can work several pixels at once.
void shade(std::span<std::uint32_t> pixels, std::uint32_t veil, unsigned share) {
    for (std::uint32_t& pixel : pixels) pixel = blend(veil, pixel, share);
}

std::size_t index(int number) { return static_cast<std::size_t>(number); }

}  // namespace

Image& RayCaster::begin(int width, int height, const Eye& eye, const Air& air) {
    if (!frame_ || frame_->width() != width || frame_->height() != height) {
        frame_.emplace(width, height, Image::Alpha::opaque);
        covers_.resize(index(width));
        horizon_ = static_cast<int>(height * framing::kHorizon);
        focal_ = height * framing::kFocalLength;
        depth_by_row_.assign(index(height), 0);
        for (int y = horizon_; y < height; ++y) depth_by_row_[index(y)] = focal_ / (y - horizon_ + 0.5);
    }
    eye_ = eye;
    air_ = air;
    forward_ = {std::cos(eye.angle), std::sin(eye.angle)};
    return *frame_;
}

double RayCaster::depth_of(Point place) const {
    return ((place.x - eye_.place.x) * forward_.x) + ((place.y - eye_.place.y) * forward_.y);
}

unsigned RayCaster::clearness(double depth, double light) const {
    return static_cast<unsigned>(kWhole * light *
                                 std::clamp((air_.ends_at - depth) / (air_.ends_at - air_.clear_until), 0.0, 1.0));
}

void RayCaster::draw_top(Ray& ray, const Block& block, double near, double far) {
    constexpr double just_inside = 0.05;
    const int until =
        std::max(horizon_, static_cast<int>(std::min<double>(row_of(block.height, far) + 0.5, ray.unfilled)));
    if (until >= ray.unfilled) return;
    const double below_eye = eye_.height - block.height;
    const Mipmap::Sampler texture = block.top->for_side(focal_ / far * std::sqrt(std::min(1.0, below_eye / far)));
    const unsigned clear = clearness(far, block.light);
    const std::uint32_t haze = air_.haze.argb();
    constexpr Point positive{4096, 4096};
    const Point eye = (eye_.place + positive) * texture.side;
    const Point along = ray.along * (below_eye * texture.side);
    const std::span<std::uint32_t> run(ray.colours + until, index(ray.unfilled - until));
    const double* depth = &depth_by_row_[index(until)];
    for (std::uint32_t& pixel : run) {
        pixel = texture(static_cast<int>(eye.x + (along.x * *depth)), static_cast<int>(eye.y + (along.y * *depth)));
        ++depth;
    }
    if (clear < kWhole) shade(run, haze, clear);
    ray.unfilled = until;
    covers_[index(ray.x)].push_back({block.height > 0 ? near + just_inside : far, until});
}

void RayCaster::draw_side(Ray& ray, const Block& block, double depth, bool faces_x) {
    constexpr unsigned dark_face = 212;
    constexpr int fraction_bits = 16;
    const double top = row_of(block.height, depth);
    const int until = std::max(horizon_, static_cast<int>(std::min<double>(top + 0.5, ray.unfilled)));
    if (until >= ray.unfilled) return;
    const Mipmap::Sampler texture = block.side->for_side(focal_ / depth);
    const double across = faces_x ? eye_.place.y + (ray.along.y * depth) : eye_.place.x + (ray.along.x * depth);
    const double stride = depth / focal_;  // a lower wall shows less of the same texture, from its top
    const unsigned clear = clearness(depth, block.light);
    const std::uint32_t haze = air_.haze.argb();
    // Faces that look along x are a shade darker, which goes into the same blend as the haze.
    const unsigned lit = faces_x ? clear * dark_face / kWhole : clear;
    const std::uint32_t veil = lit == kWhole ? haze : blend(0, haze, kWhole * (kWhole - clear) / (kWhole - lit));
    const std::span<std::uint32_t> run(ray.colours + until, index(ray.unfilled - until));
    const auto column = static_cast<int>((across - std::floor(across)) * texture.side);
    // In 65,536ths of the texture's pixels.
    auto down = static_cast<int>(std::max(0.0, until + 0.5 - top) * stride * texture.side * (1 << fraction_bits));
    const auto step = static_cast<int>(std::min(1.0, stride) * texture.side * (1 << fraction_bits));
    for (std::uint32_t& pixel : run) {
        pixel = texture(column, std::min(down >> fraction_bits, texture.side - 1));
        down += step;
    }
    if (lit < kWhole) shade(run, veil, lit);
    ray.unfilled = until;
    covers_[index(ray.x)].push_back({depth, until});
}

/// From near to far, cell by cell, each drawing only above what is there already.
void RayCaster::cast_column(Ray ray, const TileMap<Block>& blocks, Cell first) {
    constexpr double tiny = 1e-9;
    constexpr double least_depth = 0.01;
    Cell cell = cell_holding(eye_.place);
    const Cell step{ray.along.x < 0 ? -1 : 1, ray.along.y < 0 ? -1 : 1};
    const Point between{1 / std::max(std::abs(ray.along.x), tiny), 1 / std::max(std::abs(ray.along.y), tiny)};
    Point next{between.x * (step.x < 0 ? eye_.place.x - cell.x : cell.x + 1 - eye_.place.x),
               between.y * (step.y < 0 ? eye_.place.y - cell.y : cell.y + 1 - eye_.place.y)};
    for (double depth = 0; depth < air_.ends_at;) {
        const bool crosses_x = next.x < next.y;
        const double near = std::exchange(depth, std::max(least_depth, crosses_x ? next.x : next.y));
        const Block& left = blocks[cell - first];
        draw_top(ray, left, near, depth);
        (crosses_x ? cell.x : cell.y) += crosses_x ? step.x : step.y;
        (crosses_x ? next.x : next.y) += crosses_x ? between.x : between.y;
        if (!blocks.contains(cell - first)) break;
        if (blocks[cell - first].height > left.height) draw_side(ray, blocks[cell - first], depth, crosses_x);
    }
    std::fill(ray.colours + horizon_, ray.colours + ray.unfilled, air_.haze.argb());
}

void RayCaster::cast(const TileMap<Block>& blocks, Cell first) {
    const int width = frame_->width();
    const int height = frame_->height();
    // A strip of columns at a time, which stays in the cache until it is turned into rows.
    constexpr int strip = 16;
    std::vector<std::uint32_t> colours(index(strip * height));
    for (int left = 0; left < width; left += strip) {
        const int count = std::min(strip, width - left);
        for (int x = left; x < left + count; ++x) {
            covers_[index(x)].clear();
            cast_column({x, forward_ + (Point{-forward_.y, forward_.x} * ((x + 0.5 - (width / 2.0)) / focal_)), height,
                         &colours[index((x - left) * height)]},
                        blocks, first);
        }
        for (int y = horizon_; y < height; ++y) {
            const auto row = frame_->row(y).subspan(index(left));
            for (int x = 0; x < count; ++x) row[index(x)] = colours[index((x * height) + y)];
        }
    }
}

std::optional<Rect> RayCaster::rect_of(Point place, double side, double lift) const {
    constexpr double nearest = 0.6;
    const double distance = depth_of(place);
    if (distance < nearest) return std::nullopt;
    const double pixels = side * focal_ / distance;
    const double aside = ((place.y - eye_.place.y) * forward_.x) - ((place.x - eye_.place.x) * forward_.y);
    return Rect{(frame_->width() / 2.0) + (aside * focal_ / distance) - (pixels / 2), row_of(lift, distance) - pixels,
                pixels, pixels};
}

void RayCaster::stand(const Mipmap& picture, Point place, double side, double lift, double depth, Colour tint,
                      bool mirrored) {
    constexpr unsigned least_clear = 110U;
    constexpr unsigned alpha_shift = 24U;
    const std::optional<Rect> rect = rect_of(place, side, lift);
    if (!rect) return;
    const double pixels = rect->w;
    const Point corner = rect->corner();
    const Mipmap::Sampler texture = picture.for_side(pixels);
    const unsigned clear = std::max(least_clear, clearness(depth_of(place), 1));
    const bool is_tinted = tint.r != Colour{}.r || tint.g != Colour{}.g || tint.b != Colour{}.b;
    const int height = frame_->height();
    const double zoom = texture.side / pixels;
    const int right = static_cast<int>(std::min<double>(frame_->width(), corner.x + pixels));
    for (int x = std::max(0, static_cast<int>(corner.x) + 1); x < right; ++x) {
        const auto across = static_cast<int>((x - corner.x) * zoom);
        int covered = height;
        for (const Cover& cover : covers_[index(x)]) covered = cover.depth < depth ? cover.row : covered;
        for (int y = std::max(0, static_cast<int>(corner.y) + 1); y < std::min<double>(covered, corner.y + pixels);
             ++y) {
            std::uint32_t colour =
                texture(mirrored ? texture.side - 1 - across : across, static_cast<int>((y - corner.y) * zoom));
            if ((colour >> alpha_shift) == 0) continue;
            const unsigned opacity = (colour >> alpha_shift) + 1;
            if (is_tinted) colour = Colour::hex(colour).times(tint).argb();
            std::uint32_t& pixel = frame_->row(y)[index(x)];
            pixel = blend(pixel, blend(air_.haze.argb(), colour, clear), opacity * tint.a / (kWhole - 1));
        }
    }
}

}  // namespace granary
