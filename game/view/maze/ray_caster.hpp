#pragma once

#include <array>
#include <optional>
#include <vector>

#include "game/level/grid.hpp"
#include "game/view/maze/mipmap.hpp"
#include "game/view/palette.hpp"

namespace granary {

/// Draws a floor plan of blocks in perspective, a column of pixels at a time, from an eye above them.
/// Lengths are in tiles.
class RayCaster {
public:
    struct Eye {
        Point place;
        double height;
        double angle;
    };
    struct Block {
        double height;
        const Mipmap* top;
        const Mipmap* side;
        double light = 1;
    };
    struct Air {
        Colour haze;
        double clear_until;
        double ends_at;
    };

    /// Makes the frame ready. It is to be filled with the sky down to `horizon`.
    Image& begin(int width, int height, const Eye& eye, const Air& air);
    int horizon() const { return horizon_; }
    double focal_length() const { return focal_; }

    /// Along the line of sight.
    double depth_of(Point place) const;
    /// `blocks` holds the cells from `first` on; rays end at its edge.
    void cast(const TileMap<Block>& blocks, Cell first);
    /// An upright square picture whose foot is `lift` above the ground. It is hidden by whatever is nearer than
    /// `depth`.
    void stand(const Mipmap& picture, Point place, double side, double lift, double depth, Colour tint = {},
               bool mirrored = false);
    /// Where such a picture is in the frame. Nothing if it is too near to show.
    std::optional<Rect> rect_of(Point place, double side, double lift) const;
    const Image& frame() const { return *frame_; }

private:
    struct Ray {
        int x;
        Point along;
        int unfilled;  // the rows from here down are drawn
        std::uint32_t* colours;
    };
    /// In one column, what is nearer than `depth` covers the rows from `row` down.
    struct Cover {
        double depth;
        int row;
    };

    void cast_column(Ray ray, const TileMap<Block>& blocks, Cell first);
    void draw_top(Ray& ray, const Block& block, double near, double far);
    void draw_side(Ray& ray, const Block& block, double depth, bool faces_x);
    double row_of(double height, double depth) const { return horizon_ + ((eye_.height - height) * focal_ / depth); }
    unsigned clearness(double depth, double light) const;

    std::optional<Image> frame_;
    std::vector<std::vector<Cover>> covers_;  // by column, the nearest first
    std::vector<double> depth_by_row_;        // of a surface one tile below the eye
    Eye eye_{};
    Air air_{};
    Point forward_;
    int horizon_ = 0;
    double focal_ = 1;
};

}  // namespace granary
