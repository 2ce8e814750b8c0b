#include "game/view/maze/ray_caster.hpp"

#include <cmath>

namespace granary {
namespace {

/// `share` is out of 256. Red and blue are worked in one multiplication.
std::uint32_t blend(std::uint32_t from, std::uint32_t to, unsigned share) {
    const std::uint32_t red_blue = ((to & 0xFF00FFU) * share) + ((from & 0xFF00FFU) * (256 - share));
    const std::uint32_t green = ((to & 0xFF00U) * share) + ((from & 0xFF00U) * (256 - share));
    return ((red_blue & 0xFF00FF00U) | (green & 0xFF0000U)) >> 8U;
}

/// Reads a square image whose side is a power of two, repeated in both directions.
class Sampler {
public:
    explicit Sampler(const Image& image) : pixels_(image.row(0).data()), side_(image.width()) {}

    std::uint32_t operator()(double across, double down) const {
        constexpr double positive = 4096;  // so that truncating rounds down
        return pixels_[((static_cast<int>((down + positive) * side_) & (side_ - 1)) * side_) +
                       (static_cast<int>((across + positive) * side_) & (side_ - 1))];
    }

private:
    const std::uint32_t* pixels_;
    int side_;
};

std::size_t index(int number) { return static_cast<std::size_t>(number); }

}  // namespace

Mipmap::Mipmap(Image largest) {
    sizes.push_back(std::move(largest));
    for (int side = kLargest / 2; side >= 8; side /= 2) sizes.push_back(sizes.back().stretched(side, side));
}

const Image& Mipmap::for_side(double pixels) const {
    std::size_t level = 0;
    for (int side = kLargest; level + 1 < sizes.size() && side > pixels * 1.4; side /= 2) ++level;
    return sizes[level];
}

Image& RayCaster::begin(int width, int height, const Eye& eye, const Air& air) {
    if (!frame_ || frame_->width() != width || frame_->height() != height) {
        frame_.emplace(width, height, Image::Alpha::opaque);
        colours_.resize(index(width * height));
        depths_.resize(colours_.size());
        skyline_.resize(index(width));
        horizon_ = height * 3 / 10;
        focal_ = height * 0.78;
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
    return static_cast<unsigned>(256 * light *
                                 std::clamp((air_.ends_at - depth) / (air_.ends_at - air_.clear_until), 0.0, 1.0));
}

void RayCaster::draw_top(Ray& ray, const Block& block, double far) {
    const int until =
        std::max(horizon_, static_cast<int>(std::min<double>(row_of(block.height, far) + 0.5, ray.unfilled)));
    if (until >= ray.unfilled) return;
    const double below_eye = eye_.height - block.height;
    const Sampler texture(block.top->for_side(focal_ / far * std::sqrt(std::min(1.0, below_eye / far))));
    const unsigned clear = clearness(far, block.light);
    const std::uint32_t haze = air_.haze.argb();
    const std::size_t column = index(ray.x * frame_->height());
    for (std::size_t y = index(until); y < index(ray.unfilled); ++y) {
        const double depth = depth_by_row_[y] * below_eye;
        colours_[column + y] =
            blend(haze, texture(eye_.place.x + (ray.along.x * depth), eye_.place.y + (ray.along.y * depth)), clear);
        depths_[column + y] = static_cast<float>(depth);
    }
    ray.unfilled = until;
}

void RayCaster::draw_side(Ray& ray, const Block& block, double depth, bool faces_x) {
    const double top = row_of(block.height, depth);
    const int until = std::max(horizon_, static_cast<int>(std::min<double>(top + 0.5, ray.unfilled)));
    if (until >= ray.unfilled) return;
    const Sampler texture(block.side->for_side(focal_ / depth));
    const double across = faces_x ? eye_.place.y + (ray.along.y * depth) : eye_.place.x + (ray.along.x * depth);
    const double stride = depth / focal_ / block.height;
    const unsigned clear = clearness(depth, block.light);
    const std::uint32_t haze = air_.haze.argb();
    const std::size_t column = index(ray.x * frame_->height());
    for (int y = until; y < ray.unfilled; ++y) {
        const std::uint32_t colour = texture(across, std::min(0.99, (y + 0.5 - top) * stride));
        colours_[column + index(y)] = blend(haze, faces_x ? blend(0, colour, 212) : colour, clear);
        depths_[column + index(y)] = static_cast<float>(depth);
    }
    ray.unfilled = until;
}

/// From near to far, cell by cell, each drawing only above what is there already.
void RayCaster::cast_column(Ray ray, const TileMap<Block>& blocks, Cell first) {
    Cell cell{static_cast<int>(std::floor(eye_.place.x)), static_cast<int>(std::floor(eye_.place.y))};
    const Cell step{ray.along.x < 0 ? -1 : 1, ray.along.y < 0 ? -1 : 1};
    const Point between{1 / std::max(std::abs(ray.along.x), 1e-9), 1 / std::max(std::abs(ray.along.y), 1e-9)};
    Point next{between.x * (step.x < 0 ? eye_.place.x - cell.x : cell.x + 1 - eye_.place.x),
               between.y * (step.y < 0 ? eye_.place.y - cell.y : cell.y + 1 - eye_.place.y)};
    for (double depth = 0; depth < air_.ends_at;) {
        const bool crosses_x = next.x < next.y;
        depth = std::max(0.01, crosses_x ? next.x : next.y);
        const Block& left = blocks[cell - first];
        draw_top(ray, left, depth);
        (crosses_x ? cell.x : cell.y) += crosses_x ? step.x : step.y;
        (crosses_x ? next.x : next.y) += crosses_x ? between.x : between.y;
        if (!blocks.contains(cell - first)) break;
        if (blocks[cell - first].height > left.height) draw_side(ray, blocks[cell - first], depth, crosses_x);
    }
    skyline_[index(ray.x)] = ray.unfilled;
}

void RayCaster::cast(const TileMap<Block>& blocks, Cell first) {
    const int width = frame_->width();
    const int height = frame_->height();
    for (int x = 0; x < width; ++x) {
        cast_column({x, forward_ + (Point{-forward_.y, forward_.x} * ((x + 0.5 - (width / 2.0)) / focal_)), height},
                    blocks, first);
    }
    // Turned into rows in strips, which keeps both sides in the cache.
    constexpr int strip = 16;
    const std::uint32_t haze = air_.haze.argb();
    for (int left = 0; left < width; left += strip) {
        for (int y = horizon_; y < height; ++y) {
            const auto row = frame_->row(y);
            for (int x = left; x < std::min(left + strip, width); ++x)
                row[index(x)] = y < skyline_[index(x)] ? haze : colours_[index((x * height) + y)];
        }
    }
}

void RayCaster::stand(const Mipmap& picture, Point place, double side, double lift, double depth, Colour tint,
                      bool mirrored) {
    const double distance = depth_of(place);
    if (distance < 0.6) return;
    const double pixels = side * focal_ / distance;
    const double aside = ((place.y - eye_.place.y) * forward_.x) - ((place.x - eye_.place.x) * forward_.y);
    const Point corner{(frame_->width() / 2.0) + (aside * focal_ / distance) - (pixels / 2),
                       row_of(lift, distance) - pixels};
    const Sampler texture(picture.for_side(pixels));
    const unsigned clear = std::max(110U, clearness(distance, 1)) * tint.r / 255;
    const int height = frame_->height();
    const int right = static_cast<int>(std::min<double>(frame_->width(), corner.x + pixels));
    for (int y = std::max(0, static_cast<int>(corner.y) + 1); y < std::min<double>(height, corner.y + pixels); ++y) {
        const auto row = frame_->row(y);
        for (int x = std::max(0, static_cast<int>(corner.x) + 1); x < right; ++x) {
            const double across = (x - corner.x) / pixels;
            const std::uint32_t colour = texture(mirrored ? 1 - across : across, (y - corner.y) / pixels);
            if ((colour >> 24U) == 0 || (y >= skyline_[index(x)] && depths_[index((x * height) + y)] < depth)) continue;
            row[index(x)] =
                blend(row[index(x)], blend(air_.haze.argb(), colour, clear), ((colour >> 24U) + 1) * tint.a / 255);
        }
    }
}

}  // namespace granary
