#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

namespace engine {

/// Images or textures by key. Each is good until the frame ends.
template <class Picture>
class PictureCache {
public:
    /// Null if it isn't kept.
    const Picture* find(const std::string& key) {
        const auto entry = entries_.find(key);
        if (entry == entries_.end()) return nullptr;
        entry->second.last_frame = frame_;
        return &entry->second.picture;
    }

    const Picture& add(const std::string& key, Picture picture) {
        grew_ = true;
        return entries_.emplace(key, Entry{std::move(picture), frame_}).first->second.picture;
    }

    /// Of those that this frame didn't use, keeps the latest, up to so many pixels.
    void end_frame(std::int64_t spare_pixels) {
        if (std::exchange(grew_, false)) drop_idle(spare_pixels);
        ++frame_;
    }

    void clear() { entries_.clear(); }

private:
    struct Entry {
        Picture picture;
        std::uint64_t last_frame;
    };

    void drop_idle(std::int64_t spare_pixels) {
        constexpr std::int64_t overhead_pixels = 2048;
        std::vector<typename decltype(entries_)::iterator> idle;
        for (auto entry = entries_.begin(); entry != entries_.end(); ++entry) {
            if (entry->second.last_frame != frame_) idle.push_back(entry);
        }
        std::sort(idle.begin(), idle.end(), [](auto a, auto b) { return a->second.last_frame > b->second.last_frame; });
        std::int64_t pixels = 0;
        for (const auto entry : idle) {
            const auto extent = entry->second.picture.extent();
            pixels += (std::int64_t{extent.w} * extent.h) + overhead_pixels;
            if (pixels > spare_pixels) entries_.erase(entry);
        }
    }

    std::unordered_map<std::string, Entry> entries_;
    std::uint64_t frame_ = 0;
    bool grew_ = false;
};

}  // namespace engine
