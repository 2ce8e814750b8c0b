#include "game/world/tile_changes.hpp"

#include <algorithm>

namespace granary {

std::vector<TileChanges::Detail>::const_iterator TileChanges::first_from(std::size_t number) const {
    return std::partition_point(details_.begin(), details_.end(),
                                [number](const Detail& detail) { return detail.number < number; });
}

Tile TileChanges::listed_as(std::size_t number) const {
    const auto detail = first_from(number);
    return detail != details_.end() && detail->number == number ? detail->tile : Tile::road;
}

void TileChanges::change(std::size_t number, Tile tile, int until_tick) {
    restore(number);
    is_changed_[number] = true;
    if (tile == Tile::road && until_tick == kForGood) return;
    details_.insert(first_from(number), {number, tile, until_tick});
    timers_ += until_tick == kForGood ? 0 : 1;
}

void TileChanges::restore(std::size_t number) {
    is_changed_[number] = false;
    const auto detail = first_from(number);
    if (detail == details_.end() || detail->number != number) return;
    timers_ -= detail->until_tick == kForGood ? 0 : 1;
    details_.erase(detail);
}

std::vector<std::size_t> TileChanges::expired_by(int tick) const {
    std::vector<std::size_t> expired;
    for (const Detail& detail : details_) {
        if (detail.until_tick != kForGood && detail.until_tick <= tick) expired.push_back(detail.number);
    }
    return expired;
}

}  // namespace granary
