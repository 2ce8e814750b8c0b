#pragma once

#include <vector>

#include "game/level/tiles.hpp"

namespace granary {

/// What has become of a stage's changeable tiles, each known by its number among them. A tile that is simply gone
/// costs one bit, so that a world stays cheap to copy.
class TileChanges {
public:
    static constexpr int kForGood = 0;

    explicit TileChanges(std::size_t count) : is_changed_(count) {}

    bool is_changed(std::size_t number) const { return is_changed_[number]; }
    /// Of a tile that is changed.
    Tile changed_to(std::size_t number) const { return details_.empty() ? Tile::road : listed_as(number); }

    void change(std::size_t number, Tile tile, int until_tick = kForGood);
    void restore(std::size_t number);

    bool has_timers() const { return timers_ > 0; }
    /// The tiles whose change was to last until that tick at most.
    std::vector<std::size_t> expired_by(int tick) const;

    std::size_t bytes() const { return (is_changed_.size() / 8) + (details_.size() * sizeof(Detail)); }

    friend bool operator==(const TileChanges&, const TileChanges&) = default;

private:
    struct Detail {
        std::size_t number;
        Tile tile;
        int until_tick;
        friend bool operator==(const Detail&, const Detail&) = default;
    };

    std::vector<Detail>::const_iterator first_from(std::size_t number) const;
    Tile listed_as(std::size_t number) const;

    std::vector<bool> is_changed_;
    std::vector<Detail> details_;  // by number; only for changes other than to road for good
    int timers_ = 0;
};

}  // namespace granary
