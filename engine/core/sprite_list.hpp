#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace engine {

/// Names a sprite for as long as it lives. Afterwards it finds nothing, even once its slot is reused.
struct Handle {
    std::uint32_t slot = 0;
    std::uint32_t generation = 0;  ///< never 0 in a handle that was given out

    friend constexpr bool operator==(Handle, Handle) = default;
};

/// Sprites as values, stored densely in the order they were added.
template <class Sprite>
class SpriteList {
public:
    /// During `step`, the new sprite can be found at once and is first stepped next time.
    Handle add(Sprite sprite) {
        if (free_slots_.empty()) {
            free_slots_.push_back(static_cast<std::uint32_t>(slots_.size()));
            slots_.emplace_back();
        }
        const Handle handle{free_slots_.back(), slots_[free_slots_.back()].generation};
        free_slots_.pop_back();
        slots_[handle.slot].position = entries_.size() + arrivals_.size();
        (stepping_ ? arrivals_ : entries_).push_back({std::move(sprite), handle});
        return handle;
    }

    /// Takes effect at once; the storage is closed up by the next `step`. A stale handle is ignored.
    void remove(Handle handle) {
        if (!contains(handle)) return;
        ++slots_[handle.slot].generation;
        free_slots_.push_back(handle.slot);
    }

    bool contains(Handle handle) const {
        return handle.slot < slots_.size() && slots_[handle.slot].generation == handle.generation;
    }
    Sprite* find(Handle handle) { return find_in(*this, handle); }
    const Sprite* find(Handle handle) const { return find_in(*this, handle); }
    std::size_t size() const { return slots_.size() - free_slots_.size(); }

    /// Calls `update(handle, sprite)` on each sprite in order. It may add and remove any sprite, but not step again.
    template <class Update>
    void step(const Update& update) {
        stepping_ = true;
        for (Entry& entry : entries_) {
            if (contains(entry.handle)) update(entry.handle, entry.sprite);
        }
        stepping_ = false;
        for (Entry& arrival : arrivals_) entries_.push_back(std::move(arrival));
        arrivals_.clear();
        if (entries_.size() != size()) close_gaps();
    }

    template <class Visit>
    void each(const Visit& visit) const {
        for (const Entry& entry : entries_) {
            if (contains(entry.handle)) visit(entry.handle, entry.sprite);
        }
    }

    friend bool operator==(const SpriteList&, const SpriteList&) = default;

private:
    struct Entry {
        Sprite sprite;
        Handle handle;
        friend bool operator==(const Entry&, const Entry&) = default;
    };
    struct Slot {
        std::size_t position = 0;
        std::uint32_t generation = 1;
        friend bool operator==(const Slot&, const Slot&) = default;
    };

    template <class List>
    static auto find_in(List& list, Handle handle) -> decltype(&list.entries_.front().sprite) {
        if (!list.contains(handle)) return nullptr;
        const std::size_t position = list.slots_[handle.slot].position;
        const std::size_t settled = list.entries_.size();
        return &(position < settled ? list.entries_[position] : list.arrivals_[position - settled]).sprite;
    }

    void close_gaps() {
        std::erase_if(entries_, [this](const Entry& entry) { return !contains(entry.handle); });
        for (std::size_t i = 0; i < entries_.size(); ++i) slots_[entries_[i].handle.slot].position = i;
    }

    std::vector<Entry> entries_;
    std::vector<Entry> arrivals_;  // kept apart so that adding never moves the sprite being stepped
    std::vector<Slot> slots_;
    std::vector<std::uint32_t> free_slots_;
    bool stepping_ = false;
};

}  // namespace engine
