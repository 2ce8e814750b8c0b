#pragma once

#include "game/solver/steps/state_store.hpp"
#include "game/world/world.hpp"

namespace granary {

/// A maze between two moves, in a few words. It plays a whole move at once, by the world's own step rules, and knows
/// nothing of cats, traps or bait.
class Yard {
public:
    /// What is to be told apart even where it bears on no move.
    struct Counts {
        bool grain = false;
        bool clocks = false;
    };
    enum class Result : std::uint8_t { blocked, goes_on, won, caught };
    static constexpr Place kNowhere = ~Place{0};

    /// The world must be at rest, and its stage outlive this.
    Yard(const World& world, Counts counts);

    std::span<const Word> state() const { return state_; }
    void load(std::span<const Word> state) { std::copy(state.begin(), state.end(), state_.begin()); }
    /// A blocked move changes nothing.
    Result play(Move move);
    /// Of the last move.
    int ticks() const { return ticks_; }
    int clocks_taken() const { return static_cast<int>(state_[kClocks]); }
    /// In order, and then kNowhere for each that is used up.
    std::span<const Place> sacks() const { return std::span(state_).subspan(kSacks, sack_count_); }

    // What the step rules ask.
    const Stage* stage;
    Tile tile_at(Cell cell) const {
        if (!ground_.contains(cell)) return Tile::wall;
        const Ground ground = ground_[cell];
        if (ground.bit == kUntracked || !is_set(ground.bit)) return ground.tile;
        return ground.tile == Tile::board && !is_set(ground.bit + 1) ? Tile::ditch : Tile::road;
    }
    Cell mouse_cell() const { return cell_of_place(state_[kMouse]); }
    Keys keys_held() const { return static_cast<Keys>(state_[kFlags] & kKeyBits); }
    int grain_taken() const { return static_cast<int>(state_[kGrain]); }
    int sacks_stored() const { return static_cast<int>(state_[kFlags] / kOneStored); }
    bool are_hurdles_swapped() const { return (state_[kFlags] & kSwapped) != 0; }
    bool has_sack(Cell cell) const {
        constexpr std::size_t few = 8;  // among which a plain look is quicker
        return sack_count_ <= few ? std::count(sacks().begin(), sacks().end(), place_of_cell(cell)) > 0
                                  : std::binary_search(sacks().begin(), sacks().end(), place_of_cell(cell));
    }
    bool stops_sack(Cell cell) const { return state_[kTom] == place_of_cell(cell); }
    bool is_stood_on(Cell cell) const {
        return state_[kMouse] == place_of_cell(cell) || stops_sack(cell) || has_sack(cell);
    }

private:
    static constexpr std::size_t kMouse = 0;
    static constexpr std::size_t kTom = 1;
    static constexpr std::size_t kFlags = 2;
    static constexpr std::size_t kGrain = 3;
    static constexpr std::size_t kClocks = 4;
    static constexpr std::size_t kSacks = 5;  // and after them a bit for each tile that is used up, and two for a board
    static constexpr Word kKeyBits = 7;
    static constexpr Word kSwapped = 8;
    static constexpr Word kOneStored = 16;
    static constexpr std::uint32_t kUntracked = 0;
    static constexpr std::uint32_t kWordBits = 32;

    struct Ground {
        std::uint32_t bit : 24;
        Tile tile : 8;
    };

    bool is_set(std::uint32_t bit) const { return ((state_[bit / kWordBits] >> (bit % kWordBits)) & 1U) != 0; }
    void set(std::uint32_t bit) { state_[bit / kWordBits] |= 1U << (bit % kWordBits); }
    void track_tiles(const World& world);
    void move_sack(Cell from, Place to);
    Result stride(Direction direction);
    void settle_sack(Cell cell, Direction direction);
    Result move_tom();

    Counts counts_;
    std::size_t sack_count_;
    TileMap<Ground> ground_;
    std::vector<Word> state_;
    int ticks_ = 0;
};

}  // namespace granary
