#include "game/editor/change.hpp"

#include <algorithm>
#include <utility>

namespace granary {
namespace {

void make(PaintTiles& paint, Pack& pack) {
    const auto tiles = pack.levels[paint.level].map.tiles();
    // Last to first, since a tile may have been painted twice.
    std::reverse(paint.dabs.begin(), paint.dabs.end());
    for (PaintTiles::Dab& dab : paint.dabs) std::swap(tiles[dab.place], dab.tile);
}

void make(Reframe& reframe, Pack& pack) {
    Map& map = pack.levels[reframe.level].map;
    const Area back{Cell{} - reframe.frame.first, map.area().last - reframe.frame.first};
    map = map.cut(std::exchange(reframe.frame, back), reframe.filler);
}

void make(SwapMap& swap, Pack& pack) { std::swap(pack.levels[swap.level].map, swap.map); }

void make(SwapSettings& swap, Pack& pack) {
    Level& level = pack.levels[swap.level];
    std::swap(level, swap.settings);
    std::swap(level.map, swap.settings.map);
    std::swap(level.objects, swap.settings.objects);
}

void make(SwapObjects& swap, Pack& pack) { std::swap(pack.levels[swap.level].objects, swap.objects); }

void make(SwapFormat& swap, Pack& pack) { set_format(pack, std::exchange(swap.format, pack.details.format)); }

void make(SwapDetails& swap, Pack& pack) { std::swap(pack.details, swap.details); }

void make(ShelveLevel& shelve, Pack& pack) {
    const auto position = pack.levels.begin() + static_cast<std::ptrdiff_t>(shelve.position);
    if (shelve.held) {
        pack.levels.insert(position, *std::exchange(shelve.held, std::nullopt));
    } else {
        shelve.held = std::move(*position);
        pack.levels.erase(position);
    }
}

void make(SwapLevels& swap, Pack& pack) { std::swap(pack.levels[swap.one], pack.levels[swap.other]); }

}  // namespace

void toggle(Change& change, Pack& pack) {
    std::visit([&pack](auto& kind) { make(kind, pack); }, change);
}

}  // namespace granary
